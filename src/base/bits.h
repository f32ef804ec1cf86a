/* Sets of points as bits, and the rank of a point in one. Free both kinds with memory_free(). */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include "base/machine.h"
#include "base/report.h"
#include "base/threads.h"

static inline uint64_t
bits_words(uint64_t n)
{
	return (n + 63) / 64;
}

static inline uint64_t
bit_of(uint64_t x)
{
	return UINT64_C(1) << x % 64;
}

static inline bool
bits_has(const uint64_t *bits, uint64_t x)
{
	return bits[x / 64] >> x % 64 & 1;
}

static inline void
bits_add(uint64_t *bits, uint64_t x)
{
	bits[x / 64] |= bit_of(x);
}

/* The same where other threads may be adding too. */
static inline void
bits_add_shared(uint64_t *bits, uint64_t x)
{
	uint64_t *const word = &bits[x / 64];

	shared_or(word, bit_of(x));
}

/* An empty set of points below n. No function here adds a point at or past n. */
uint64_t *bits_new(uint64_t n);

uint64_t bits_count(const uint64_t *bits, uint64_t n);

/* The least member at or after x, or n. */
uint64_t bits_next(const uint64_t *bits, uint64_t n, uint64_t x);

/* 32 points of a set beside the count of members before them, so a rank costs one cache line. */
struct rank {
	uint32_t members, before;
};

/* Indexes a set of points below n <= 2^32, and counts it. */
struct rank *ranks_new(const uint64_t *bits, uint64_t n, uint64_t *count);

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

#endif
