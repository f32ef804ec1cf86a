/* A natural number of any size. Functions that take a report can fail only for memory. */
#ifndef BASE_BIG_H
#define BASE_BIG_H

#include "base/report.h"
#include "base/wide.h"

enum { BIG_DIGITS = 9, BIG_RADIX = 1000000000 };

/* Start it zeroed, which is 0. It keeps its memory from one value to the next. */
struct big {
	uint32_t *limbs; /* BIG_DIGITS decimal digits each, the least first; the last is not 0 */
	size_t count;
};

void big_free(struct big *big);

bool big_set(struct big *big, uint64_t value, struct report *report);

/* Sets it to the absolute value. */
bool big_set_wide(struct big *big, struct wide value, struct report *report);

bool big_multiply(struct big *big, uint64_t factor, struct report *report);

/* sum += big * factor. The two are not the same number. */
bool big_add_product(struct big *sum, const struct big *big, uint64_t factor,
                     struct report *report);

/* Makes it the least common multiple of itself and number >= 1. */
bool big_lcm(struct big *big, uint64_t number, struct report *report);

/* The remainder after division by modulus >= 1. */
uint64_t big_modulo(const struct big *big, uint64_t modulus);

bool big_is_less(const struct big *big, const struct big *other);

/* big -= other, which is not greater. */
void big_subtract(struct big *big, const struct big *other);

#endif
