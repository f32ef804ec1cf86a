/* A step, as the mathematics of jumps sees it: something that changes a row of words. */
#ifndef LINEAR_SYSTEM_H
#define LINEAR_SYSTEM_H

#include <stdint.h>
#include <string.h>

#include "base/report.h"

struct system {
	size_t size;           /* the words of a state */
	const uint64_t *lasts; /* the greatest value of each */

	/* Takes steps. False if a word leaves its range: an error, unless the report is NULL. */
	bool (*run)(const struct system *system, uint64_t *state, uint64_t steps,
	            struct report *report);

	/* A state as messages show it. */
	struct quote (*show)(const struct system *system, const uint64_t *state);
};

static inline void
words_copy(uint64_t *to, const uint64_t *from, size_t count)
{
	memmove(to, from, count * sizeof *to);
}

static inline void
words_clear(uint64_t *words, size_t count)
{
	memset(words, 0, count * sizeof *words);
}

static inline bool
words_equal(const uint64_t *a, const uint64_t *b, size_t count)
{
	return memcmp(a, b, count * sizeof *a) == 0;
}

/* How much is walked and checked before a jump. Tests lower these, to reach the algebra. */

extern struct effort {
	uint64_t walked;   /* a space of up to this many points is walked, which is exact */
	uint64_t settling; /* steps in which a generator seeds itself, or a sparse seed spreads */
	uint64_t watched;  /* a cursor's period is at most this and the bytes of the state */
	uint64_t checks;   /* of each part, with four values each */
	uint64_t compared; /* the first steps, which are walked and compared with a jump */
} effort;

#endif
