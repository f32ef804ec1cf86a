/* A walk of any length on a map with a weight for each point, and the sum of those left behind. */
#ifndef MAP_WALK_SUM_H
#define MAP_WALK_SUM_H

#include "base/numeral.h"
#include "base/wide.h"
#include "map/layout.h"
#include "map/map.h"

/* The sum is laps * lap + rest. */
struct walk_sum {
	uint32_t end;
	uint64_t laps;
	struct wide lap, rest;
};

/*
 * Finds a walk by walking, with shortcuts if it proves long, and takes a quarter of a byte for each
 * point. `weights` may be NULL, and must be unless the steps are 0 to 2^64 - 1. False if
 * the steps are negative and the start is on no cycle.
 */
bool walk_sum_find(struct walk_sum *walk, const struct map *map, const struct wide *weights,
                   uint32_t start, const struct numeral *steps);

/*
 * For a layout of points: by address, the sum of the weights from each point up to the next time
 * that a walk passes the last point of its cycle.
 */
struct wide *walk_sum_prefixes(const struct layout *layout, const struct wide *weights, uint64_t n);

/* Looks a walk up in a layout of points. If `sums` is NULL, only its end is found. */
struct walk_sum walk_sum_look_up(const struct layout *layout, const struct wide *sums,
                                 uint32_t start, uint64_t steps);

#endif
