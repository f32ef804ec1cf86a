/* Maps made from nothing. */
#ifndef MAP_MAKE_H
#define MAP_MAKE_H

#include "base/random.h"
#include "map/map.h"

struct maker {
	uint64_t n;
	struct random random; /* for the random kinds */
};

/* Gives the successors of `count` points from `first`. Blocks must be asked for in order. */
typedef void block_maker(struct maker *maker, uint64_t first, uint32_t *successors, size_t count);

block_maker make_identity, make_rotation, make_reversal, make_random_map;

/* Makes a whole map, in MAP_BYTES a point. */
typedef void whole_maker(struct maker *maker, struct map *map);

/* A uniformly random permutation; and a uniformly random one that is a single cycle. */
whole_maker make_shuffle, make_cycle;

#endif
