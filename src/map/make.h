/* Maps made from nothing. */
#ifndef MAP_MAKE_H
#define MAP_MAKE_H

#include "base/random.h"
#include "map/map.h"

#define KIND_NAMES "identity, rotate, reverse, map, shuffle, cycle"

/* Those from KIND_MAP on are random; those from KIND_SHUFFLE on must be made whole. */
enum kind { KIND_IDENTITY, KIND_ROTATE, KIND_REVERSE, KIND_MAP, KIND_SHUFFLE, KIND_CYCLE };

struct maker {
	enum kind kind;
	uint64_t n;
	struct random random;
};

/* The successors of `count` points from `first`. Blocks must be asked for in order. */
void make_block(struct maker *maker, uint64_t first, uint32_t *successors, size_t count);

bool make_whole(struct maker *maker, struct map *map, struct report *report);

#endif
