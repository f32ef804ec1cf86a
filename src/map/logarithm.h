/* Undoing a power. */
#ifndef MAP_LOGARITHM_H
#define MAP_LOGARITHM_H

#include "base/big.h"
#include "base/memory_limit.h"
#include "map/power_check.h"
#include "map/witnesses.h"

/* A map, and what is learnt of it from one target to the next. All but `map` starts zeroed. */
struct logarithms {
	const struct map *map;
	struct witnesses witnesses;
	struct power_check check;

	/* Room for working out an answer. */
	struct big period;
	struct exponent exponent;
	char *text;
};

/* The memory that it takes, both maps included. */
extern const struct memory_cost logarithm_cost;

/*
 * Finds the least k >= 0 for which the k-th power of the map is `target`, and says whether there is
 * one. The smaller map acts as if padded with fixed points, and `target` may really be padded.
 */
bool map_logarithm(struct big *k, struct logarithms *known, struct map *target);
void logarithms_free(struct logarithms *known);

#endif
