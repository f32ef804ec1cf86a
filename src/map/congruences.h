/*
 * What a few points tell of k, on the assumption that a target is the k-th power of a map. If it is
 * no power at all, the congruences mean nothing.
 */
#ifndef MAP_CONGRUENCES_H
#define MAP_CONGRUENCES_H

#include "map/map.h"

struct congruence {
	uint64_t modulus, residue;
};

struct congruences {
	uint64_t least;          /* k, or the longest tail if k is at least that */
	struct congruence *each; /* k modulo each length of cycle; owned */
	uint64_t count;
};

/* The two maps are of one size. It spoils the first. */
bool congruences_find(struct congruences *congruences, struct map *map, const struct map *target,
                      struct report *report);

#endif
