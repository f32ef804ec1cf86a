/*
 * Shortcuts for one long walk. A single walker waits for memory at every step, so the stretches
 * between stations are all walked beforehand, many at a time. Each block of points has one station.
 */
#ifndef MAP_SHORTCUTS_H
#define MAP_SHORTCUTS_H

#include "base/random.h"
#include "base/wide.h"
#include "map/map.h"

/* From a station to the next one; or to any point, if no station came soon. */
struct shortcut {
	uint32_t end, steps;
	struct wide sum;
};

struct shortcuts {
	struct shortcut *each; /* of each block */
	unsigned block_bits;
	uint32_t start; /* it is a station, so that a walk notices its return */
};

/* `weights` may be NULL. */
void shortcuts_find(struct shortcuts *shortcuts, const struct map *map, const struct wide *weights,
                    uint32_t start);
void shortcuts_free(struct shortcuts *shortcuts);

/* It may lie past the last point. */
static inline uint64_t
station_of(const struct shortcuts *shortcuts, uint64_t block)
{
	const unsigned bits = shortcuts->block_bits;
	const uint64_t mixed = random_mix(block ^ shortcuts->start >> bits) ^ shortcuts->start;

	return block << bits | (mixed & ((UINT64_C(1) << bits) - 1));
}

/* NULL unless x is a station. */
static inline const struct shortcut *
shortcut_from(const struct shortcuts *shortcuts, uint32_t x)
{
	const uint64_t block = x >> shortcuts->block_bits;

	return station_of(shortcuts, block) == x ? &shortcuts->each[block] : NULL;
}

#endif
