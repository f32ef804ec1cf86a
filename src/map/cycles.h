/* Reading a permutation out cycle by cycle. */
#ifndef MAP_CYCLES_H
#define MAP_CYCLES_H

#include "map/image.h"

/* Gets the next count >= 1 points of a cycle; `opens` marks its first. False stops all. */
typedef bool cycle_taker(void *context, const uint32_t *points, size_t count, bool opens);

/*
 * Lists the cycles of two or more points, by rising root and each from its root. It spoils the
 * permutation, frees its image, and takes 4.5 bytes a point.
 */
bool cycles_list(struct map *map, struct image *image, cycle_taker *take, void *context,
                 struct report *report);

#endif
