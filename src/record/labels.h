/* What the user calls a record's points: the one place where a point is printed, read or quoted. */
#ifndef RECORD_LABELS_H
#define RECORD_LABELS_H

#include "io/escape.h"
#include "record/record.h"
#include "text/names.h"

/* So many names are prefetched at a time. */
enum { LABELS_GROUP = 64 };

/* Must come before any of the record's points is printed or quoted. */
bool labels_prepare(const struct record *record, struct report *report);

/* Fails if a name is not UTF-8. */
bool labels_check_utf8(const struct record *record, struct report *report);

/* The most bytes that one takes in print. It takes a pass over any names. */
size_t labels_longest(const struct record *record);

/* Says that these will soon be printed. */
void labels_prefetch(const struct record *record, const uint32_t *points, size_t count);

typedef void label_printer(const struct record *record, uint64_t point, struct output *out);

void label_print(const struct record *record, uint64_t point, struct output *out);

/* Prints many, with `separator` after each. */
void labels_print(const struct record *record, const uint32_t *points, size_t count, char separator,
                  struct output *out);

/* Prints one so that it stays text in JSON, DOT or a table. A name is put in quotes. */
void label_escape(const struct record *record, uint64_t point, enum quoting quoting,
                  struct output *out);

/* A point's label, for a message. */
struct quote label_quote(const struct record *record, uint32_t point);

/* Finds the point that a number labels, or fails with an error of `line`. */
bool label_find(const struct record *record, uint64_t number, uint32_t *point, uint64_t line,
                struct report *report);

/* The same for a name, or the text of a number. */
bool label_parse(const struct record *record, struct span text, uint32_t *point, uint64_t line,
                 struct report *report);

/*
 * Checks that a record's map is a permutation. The error quotes two points with one successor, and
 * ends in "`need` needs a permutation". On success, an `image` that is not NULL gets the map's
 * image, which is then the caller's to free.
 */
bool record_check_permutation(const struct record *record, const struct map *map,
                              struct image *image, const char *need, struct report *report);

#endif
