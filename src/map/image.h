/* Which points are successors. A leaf is no point's successor, and a join is several's. */
#ifndef MAP_IMAGE_H
#define MAP_IMAGE_H

#include "map/map.h"

struct image {
	uint64_t *bits;  /* owned */
	uint64_t leaves; /* 0 exactly for a permutation */
};

void image_find(struct image *image, const struct map *map);
void image_free(struct image *image);

/* Whether leaves are so many that the map should be shrunk before it is walked. */
bool image_has_many_leaves(const struct image *image, const struct map *map);

/* The set of joins. Quick when leaves are few. */
uint64_t *image_joins(const struct map *map);

struct collision {
	uint32_t first, second, successor;
};

/* The first two points that have one successor, in a map that has leaves. It spoils the image. */
struct collision image_collision(struct image *image, const struct map *map);

/* The first half of a round of shrinking: a few steps at once, and the points that they reach. */

/* How many steps a round should take, as a power of two. */
uint64_t stride_for(const struct image *image, const struct map *map);

/* Makes `jump` the power `stride` >= 2 of the map, and `image` its image. */
void stride_jump(struct map *jump, struct image *image, const struct map *map, uint64_t stride);

#endif
