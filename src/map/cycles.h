/* Reading a permutation out cycle by cycle. */
#ifndef MAP_CYCLES_H
#define MAP_CYCLES_H

#include "map/image.h"

/* Gets the next count >= 1 points of a cycle; `opens` marks its first. */
typedef void cycle_taker(void *context, const uint32_t *points, size_t count, bool opens);

/* The bytes a point that cycles_list() takes, the map included. */
enum { CYCLES_LEAST_BYTES = 8, CYCLES_MOST_BYTES = 9 };

/*
 * Lists the cycles of two or more points, by rising root and each from its root. It spoils the
 * permutation, and frees its image.
 */
void cycles_list(struct map *map, struct image *image, cycle_taker *take, void *context);

#endif
