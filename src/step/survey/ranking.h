/*
 * A random order on the points of a space, which is quick to compute and to invert.
 *
 * The low bits of a point are mixed, together with its high bits, into a key. Points are ranked
 * by key, and then by their high bits. A space of under 32 bits has its keys in the top bits of the
 * word, so that multiplication wraps by itself. The constants are drawn for each run, so no step
 * can be slow by happening to share them.
 */
#ifndef STEP_SURVEY_RANKING_H
#define STEP_SURVEY_RANKING_H

#include <stdint.h>

struct ranking {
	unsigned bits;  /* in a key: 1 to 32 */
	uint32_t highs; /* values that a point's high bits can have: 1 if there are none */
	uint32_t spread, first, second, undo_first, undo_second; /* multipliers */
	uint32_t top;                                            /* the bits that a key has */
};

/* For the points 0 to last < 2^63. Keys cover a power of two, so some stand for no point. */
struct ranking ranking_new(uint64_t last, unsigned low_bits, uint64_t seed);

/* A key is its index among the keys, shifted up by this. */
static inline unsigned
ranking_shift(const struct ranking *ranking)
{
	return 32 - ranking->bits;
}

/* Folds the top half of a key's bits into the bottom half. Doing it twice undoes it. */
static inline uint32_t
ranking_fold(const struct ranking *ranking, uint32_t word)
{
	return word ^ (word >> (ranking->bits + 1) / 2 & ranking->top);
}

static inline uint32_t
ranking_key(const struct ranking *ranking, uint32_t low, uint32_t high)
{
	return ranking_fold(ranking, (low + high * ranking->spread) * ranking->first) *
	       ranking->second;
}

/* The low bits of the point that has this key and these high bits. */
static inline uint32_t
ranking_low(const struct ranking *ranking, uint32_t key, uint32_t high)
{
	const unsigned shift = ranking_shift(ranking);

	return (ranking_fold(ranking, key * ranking->undo_second) * ranking->undo_first -
	        (high * ranking->spread << shift)) >>
	       shift;
}

#endif
