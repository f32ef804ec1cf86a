/* Which points are successors. A leaf is a point that is not; a join is the successor of several.
 */
#ifndef MAP_IMAGE_H
#define MAP_IMAGE_H

#include "map/map.h"

struct image {
	uint64_t *bits;  /* owned */
	uint64_t leaves; /* 0 exactly for a permutation */
};

bool image_find(struct image *image, const struct map *map, struct report *report);
void image_free(struct image *image);

/* The set of joins, or NULL after an error. Quick when leaves are few. */
uint64_t *image_joins(const struct map *map, struct report *report);

/*
 * Fails unless the map is a permutation, naming two points with one successor, counted from `base`.
 * `need` completes the message: "a negative power" gives "a negative power needs a permutation".
 */
bool map_require_permutation(const struct map *map, unsigned base, const char *need,
                             struct report *report);

#endif
