/* What the user calls a record's points: the one place where a point is printed, read or quoted. */
#ifndef RECORD_LABELS_H
#define RECORD_LABELS_H

#include "io/output.h"
#include "record/record.h"

void label_print(const struct record *record, uint64_t point, struct output *out);

/* Prints many, with `separator` after each. */
void labels_print(const struct record *record, const uint32_t *points, size_t count, char separator,
                  struct output *out);

/* A point's label, for a message. */
struct quote label_quote(const struct record *record, uint32_t point);

/* Finds the point that a number labels, or fails with an error of `line`. */
bool label_find(const struct record *record, uint64_t number, uint32_t *point, uint64_t line,
                struct report *report);

/*
 * Checks that a record's map is a permutation. The error quotes two points with one successor, and
 * ends in "`need` needs a permutation". On success, an `image` that is not NULL gets the map's
 * image, which is then the caller's to free.
 */
bool record_check_permutation(const struct record *record, const struct map *map,
                              struct image *image, const char *need, struct report *report);

#endif
