/* Sets of points as bits. Free them with memory_free(). */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdint.h>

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

/* What vector code needs in order to move the chosen ones of eight values to the front. */

/* The bytes of bit_places[m] say where the ones of m are: for binary 10110, they are 1, 2 and 4. */
extern const uint64_t bit_places[256];

#endif
