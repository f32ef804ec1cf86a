/* Moving between the points of a map and those of a subset, which are numbered by rank. */
#ifndef MAP_SUBSET_H
#define MAP_SUBSET_H

#include "base/bits.h"
#include "map/map.h"

/* 32 points of a set beside the count of members before them, so a rank costs one cache line. */
struct rank {
	uint32_t members, before;
};

/* How many members are less than x. */
static inline uint32_t
rank_of(const struct rank *ranks, uint32_t x)
{
	const struct rank rank = ranks[x / 32];

	return rank.before + count_ones(rank.members & ((UINT32_C(1) << x % 32) - 1));
}

static inline bool
ranks_has(const struct rank *ranks, uint64_t x)
{
	return ranks[x / 32].members >> x % 32 & 1;
}

struct subset {
	struct rank *ranks; /* owned */
	uint64_t n, count;  /* points in all, and members */
};

/* Indexes a set of points below n. It keeps no pointer to `bits`. */
void subset_new(struct subset *subset, const uint64_t *bits, uint64_t n);
void subset_free(struct subset *subset);

/* Replaces each of `count` members by its rank. */
void subset_rank(const struct subset *subset, uint32_t *members, uint64_t count);

/* out[rank of x] = values[x] for each member x; or x itself if `values` is NULL. */
void subset_pick(const struct subset *subset, uint32_t *out, const uint32_t *values);

/* The same in place, on one thread. */
void subset_compact(const struct subset *subset, uint32_t *values);

/*
 * The vector twins of the loops in subset_rank() and subset_pick(). The second stops a little short
 * of `end`, and returns where.
 */
void subset_rank_vector(const struct rank *ranks, uint32_t *members, uint64_t begin, uint64_t end);
uint64_t subset_pick_vector(const struct rank *ranks, uint32_t *out, const uint32_t *values,
                            uint64_t begin, uint64_t end);

#endif
