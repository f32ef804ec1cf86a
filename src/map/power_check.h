/*
 * Testing in about one pass whether a map is the k-th power of another, for many k that are no less
 * than the longest tail. The power turns each cycle by k. And each point of a tail has a partner on
 * its cycle, from which any such number of steps leads to the same point.
 */
#ifndef MAP_POWER_CHECK_H
#define MAP_POWER_CHECK_H

#include "map/exponent.h"
#include "map/map.h"

struct power_check {
	struct map partners; /* a point on a cycle is its own */
	uint32_t *points;    /* those on cycles, in order round each */
	uint64_t *starts;    /* a set: the indexes of `points` at which a cycle starts */
	uint64_t count;      /* of `points` */
};

/*
 * Fills in the rest, given `partners`: the map to a power that is a multiple of its period, and no
 * less than its longest tail. `work` is of the map's size, and is spoilt.
 */
void power_check_prepare(struct power_check *check, const struct map *map, struct map *work);
void power_check_free(struct power_check *check);

/* Whether `target` is that power. It and `work`, which is spoilt, are of the map's size. */
bool power_check_passes(const struct power_check *check, struct exponent *exponent,
                        const struct map *target, struct map *work);

#endif
