/* A random ladder for a given permutation, that looks as if a person had drawn it. */
#ifndef LADDER_RANDOM_LADDER_H
#define LADDER_RANDOM_LADDER_H

#include "base/random.h"
#include "io/output.h"
#include "map/map.h"

/* The bytes a point that it takes, the map included. */
enum { RANDOM_LADDER_BYTES = 24 };

/*
 * Writes a ladder with `rungs` < 2^64 - 1 rungs, or the fewest more that can do, for a permutation
 * of two or more points, which it sorts. Takes O(n log n + rungs). What a seed gives is promised
 * never to change.
 */
void ladder_write_random(struct map *map, uint64_t rungs, uint64_t copies, struct random *random,
                         struct output *out);

#endif
