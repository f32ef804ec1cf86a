/* A map, and the passes that make one from another. */
#ifndef MAP_MAP_H
#define MAP_MAP_H

#include "base/report.h"

/* A point fits in 32 bits, with no bit to spare; a count of points needs 64. */
#define MAP_MOST (UINT64_C(1) << 32)

/* What a map takes for each point. */
enum { MAP_BYTES = sizeof(uint32_t) };

struct map {
	uint64_t n;
	uint32_t *next; /* next[x] < n is the successor of x; owned */
};

/* A map that is given on some points, and fixes the rest: it sends points[i] to map.next[i]. */
struct sparse_map {
	struct map map;   /* its successors are among `points`, and so may be past its n */
	uint32_t *points; /* no two are equal; owned. NULL stands for 0, 1, 2 and so on */
};

/* The n of the map that it stands for. */
uint64_t sparse_map_size(const struct sparse_map *sparse);

/* Makes the map that it stands for, up to the greatest of its points, and frees it. */
struct map map_from_sparse(struct sparse_map *sparse);

/* A map that sends every point to 0. */
void map_new(struct map *map, uint64_t n);

/* Makes `copy` a new map, equal to `map`. */
void map_copy(struct map *copy, const struct map *map);

/* Overwrites `copy`, which is no smaller than `map`, with `map` padded with fixed points. */
void map_assign(struct map *copy, const struct map *map);

/* Leaves an empty map, which may be freed again. */
void map_free(struct map *map);

/* Frees `map`, and moves `other` into its place. */
void map_replace(struct map *map, struct map *other);

/* Makes every point fixed. */
void map_make_identity(struct map *map);

/* out[i] = table[in[i]] for i < count. `out` may be `in`, but not `table`. */
void map_gather(uint32_t *out, const uint32_t *table, const uint32_t *in, uint64_t count);

/* out[at[i]] = values[i], or i if `values` is NULL, for i < count. No two of `at` are equal. */
void map_scatter(uint32_t *out, const uint32_t *at, const uint32_t *values, uint64_t count);

/* Adds fixed points until it has at least n points. */
void map_pad(struct map *map, uint64_t n);

/*
 * `first` becomes itself followed by `second`, which is freed. The smaller acts as if padded with
 * fixed points. It takes no memory, and time in proportion to `first`'s size.
 */
void map_multiply(struct map *first, struct map *second);

/* Replaces a permutation by its inverse, with 4 more bytes a point meanwhile. */
void map_invert(struct map *map);

#endif
