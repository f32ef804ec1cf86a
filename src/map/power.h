/* Raising a map to a power. */
#ifndef MAP_POWER_H
#define MAP_POWER_H

#include "base/memory_limit.h"
#include "map/exponent.h"
#include "map/image.h"

/* The memory that such a power takes, the map included. NULL stands for a power not yet known. */
struct memory_cost power_cost(const struct numeral *exponent);

/*
 * Replaces a map by a power of it, in time linear in n. For a negative power, the map must be a
 * permutation. `image` is the map's if the caller has found it, or else zeroed; it is freed.
 */
void map_power(struct map *map, struct image *image, struct exponent *exponent);

/* The strategy for maps with few leaves: the power exponent - spent. Frees the image. */
void power_by_walking(struct map *map, struct image *image, struct exponent *exponent,
                      uint64_t spent);

/*
 * The strategy for random maps, given an exponent over n. It may give up and return false, and then
 * leaves a map that has the same power.
 */
bool power_by_merging(struct map *map, struct exponent *exponent);

#endif
