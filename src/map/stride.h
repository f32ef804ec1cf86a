/* The first half of a round of shrinking: a few steps at once, and the points that they reach. */
#ifndef MAP_STRIDE_H
#define MAP_STRIDE_H

#include "map/image.h"

/* How many steps a round should take, as a power of two. */
uint64_t stride_for(const struct image *image, const struct map *map);

/* Makes `jump` the power `stride` >= 2 of the map, and `image` its image. */
void stride_jump(struct map *jump, struct image *image, const struct map *map, uint64_t stride);

#endif
