/* How many cycles there are of each length. */
#ifndef MAP_TALLY_H
#define MAP_TALLY_H

#include "map/shape.h"

/* Puts tallies in order of length. */
void tallies_sort(struct tally *tallies, uint64_t count);

/*
 * shape->type holds `count` tallies in order of length, but for empty ones. This merges equal
 * lengths, drops the empty, and sets all that follows from them.
 */
void tallies_sum_up(struct shape *shape, uint64_t count);

#endif
