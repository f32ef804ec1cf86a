#ifndef MAP_POWER_H
#define MAP_POWER_H

#include "map/exponent.h"
#include "map/image.h"

/* The least memory that such a power takes for each point, the map included. */
unsigned power_bytes(const struct exponent *exponent);

/*
 * Replaces a map by a power of it, in time linear in n. A negative power needs a permutation, and
 * the error counts points from `base`. After an error the map is only fit to be freed.
 */
bool map_power(struct map *map, struct exponent exponent, unsigned base, struct report *report);

/* The strategy for maps with few leaves. Frees the image. */
bool power_by_walking(struct map *map, struct image *image, const struct exponent *exponent,
                      struct report *report);

#endif
