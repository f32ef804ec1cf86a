/*
 * Maps of a few points, which come by the million. Their sets of points are single words, so they
 * need no arrays and none of the preparation that pays on a large map.
 */
#ifndef MAP_SMALL_H
#define MAP_SMALL_H

#include "map/exponent.h"
#include "map/shape.h"

/* The most points that such a map has. */
enum { SMALL_POINTS = 64 };

/* Replaces the map by its power exponent - spent. exponent_prepare() must come first. */
void small_power(struct map *map, struct exponent *exponent, uint64_t spent);

/* Fills in the summary of a zeroed shape. */
void small_shape(struct shape *shape, const struct map *map);

#endif
