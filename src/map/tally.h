/* How many cycles there are of each length. */
#ifndef MAP_TALLY_H
#define MAP_TALLY_H

#include "map/shape.h"

/* Puts tallies in order of length. */
void tallies_sort(struct tally *tallies, uint64_t count);

/*
 * shape->type holds `count` tallies in order of length, with empty ones anywhere among them. This
 * merges equal lengths, drops the empty, and sets the shape's counts and its longest cycle.
 */
void tallies_sum_up(struct shape *shape, uint64_t count);

#endif
