/* A step, as the mathematics of jumps sees it: something that changes a row of words. */
#ifndef LINEAR_SYSTEM_H
#define LINEAR_SYSTEM_H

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

#endif
