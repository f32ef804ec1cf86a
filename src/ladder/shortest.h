#ifndef LADDER_SHORTEST_H
#define LADDER_SHORTEST_H

#include "io/output.h"
#include "map/map.h"

/*
 * Writes a ladder with the fewest rungs for a permutation, which it sorts. Takes 4 more bytes a
 * point, and O(n log n + rungs). An error counts points from `base`.
 */
bool ladder_write(struct map *map, unsigned base, uint64_t copies, struct output *out);

#endif
