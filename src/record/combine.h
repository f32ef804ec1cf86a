/* Putting several maps on one set of points. Named points are matched by name. */
#ifndef RECORD_COMBINE_H
#define RECORD_COMBINE_H

#include "record/record.h"

/*
 * Checks that a record's labels go with those of `whole`, which starts zeroed, and gives that at
 * least its size. Any names that `whole` gains are its own.
 */
bool combine_record(struct record *whole, const struct record *record, struct report *report);

/*
 * Comes next, once the map is loaded. It adds the record's new names to `whole`, and renumbers the
 * map to match, with the points that it lacks fixed. A numbered map is left as it is.
 */
bool combine_map(struct record *whole, const struct record *record, struct map *map,
                 struct report *report);

#endif
