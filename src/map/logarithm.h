/* Undoing a power. */
#ifndef MAP_LOGARITHM_H
#define MAP_LOGARITHM_H

#include "base/big.h"
#include "base/memory_limit.h"
#include "map/witnesses.h"

/* The memory that it takes, both maps included. */
extern const struct memory_cost logarithm_cost;

/*
 * Finds the least k >= 0 for which the k-th power of `map` is `target`, and says whether there is
 * one. The smaller map acts as if padded with fixed points, and `target` may really be padded.
 * `witnesses` starts zeroed, and keeps what is learnt of the map for the next target.
 */
bool map_logarithm(struct big *k, bool *exists, const struct map *map, struct witnesses *witnesses,
                   struct map *target, struct report *report);

#endif
