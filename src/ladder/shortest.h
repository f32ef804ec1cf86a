#ifndef LADDER_SHORTEST_H
#define LADDER_SHORTEST_H

#include "io/output.h"
#include "map/map.h"

/* The bytes a point that ladder_write() takes, the map included. */
enum { SHORTEST_BYTES = 2 * MAP_BYTES };

/* The fewest rungs for a permutation: the number of pairs of points that it puts out of order. */
uint64_t ladder_fewest_rungs(const struct map *map);

/*
 * Writes a ladder with the fewest rungs for a permutation of one or more points, which it sorts.
 * Takes O(n log n + rungs).
 */
void ladder_write(struct map *map, uint64_t copies, struct output *out);

#endif
