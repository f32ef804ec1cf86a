/* A natural number of any size. */
#ifndef BASE_BIG_H
#define BASE_BIG_H

#include <string.h>

#include "base/memory.h"
#include "base/wide.h"

/* Start it zeroed, which is 0. It keeps its memory from one value to the next. */
struct big {
	uint64_t *limbs; /* the least first; the last is not 0 */
	size_t count;
};

void big_free(struct big *big);

/* A limb, or 0 past the last. */
static inline uint64_t
big_word(const struct big *big, size_t index)
{
	return index < big->count ? big->limbs[index] : 0;
}

static inline bool
big_is(const struct big *big, uint64_t value)
{
	return big->count <= 1 && big_word(big, 0) == value;
}

static inline bool
big_has_bit(const struct big *big, size_t bit)
{
	return big_word(big, bit / 64) >> bit % 64 & 1;
}

/* Its length in binary, which is 0 for 0. */
size_t big_bits(const struct big *big);

/* The 64 bits just below bit `end`, with zeros for those below bit 0. */
uint64_t big_bits_below(const struct big *big, size_t end);

static inline void
big_swap(struct big *big, struct big *other)
{
	const struct big kept = *big;

	*big = *other;
	*other = kept;
}

/* A number to read and never to change, which lasts until the end of the block. */
#define BIG_OF(word) (&(const struct big){ (uint64_t[]){ word }, (word) != 0 })

/* After limbs were written: makes it the number in the first `count` of them. */
static inline void
big_trim(struct big *big, size_t count)
{
	while (count > 0 && big->limbs[count - 1] == 0)
		count--;
	big->count = count;
}

/* The number in some limbs, which stay the caller's. It is only to be read. */
static inline struct big
big_view(const uint64_t *limbs, size_t count)
{
	struct big view;

	memcpy(&view.limbs, &limbs, sizeof limbs);
	big_trim(&view, count);
	return view;
}

/* Stores it as so many limbs, padded with zeros. */
static inline void
big_store(const struct big *big, uint64_t *limbs, size_t count)
{
	for (size_t i = 0; i < count; i++)
		limbs[i] = big_word(big, i);
}

void big_copy(struct big *big, const struct big *other);

void big_set(struct big *big, uint64_t value);

/* Sets it to the absolute value. */
void big_set_wide(struct big *big, struct wide value);

void big_multiply(struct big *big, uint64_t factor);

/* sum += big * factor. The two are not the same number. */
void big_add_product(struct big *sum, const struct big *big, uint64_t factor);

/* sum += a * b. The sum is neither of the others. */
void big_add_times(struct big *sum, const struct big *a, const struct big *b);

/* big *= other, which may be the same number. */
void big_times(struct big *big, const struct big *other);

/* Leaves in it the remainder after division by divisor >= 1. The quotient may be NULL. */
void big_divide(struct big *big, const struct big *divisor, struct big *quotient);

/* Leaves in it the quotient by divisor >= 1, and returns the remainder. */
uint64_t big_divide_word(struct big *big, uint64_t divisor);

/* Raises it to a power, modulo a modulus >= 1 unless that is NULL. */
void big_raise(struct big *big, const struct big *power, const struct big *modulus);

/* Makes it the greatest common divisor of itself and the other. */
void big_gcd(struct big *big, const struct big *other);

/* Makes it the least common multiple of itself and number >= 1. */
void big_lcm(struct big *big, uint64_t number);

/* The remainder after division by modulus >= 1. */
uint64_t big_modulo(const struct big *big, uint64_t modulus);

bool big_is_less(const struct big *big, const struct big *other);

bool big_equals(const struct big *big, const struct big *other);

/* big -= other, which is not greater. */
void big_subtract(struct big *big, const struct big *other);

#endif
