/* What every test program needs: checks, memory, arguments and seeded random numbers. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* Unless the condition holds, prints the message (a format and its arguments) and exits 1. */
#define require(condition, ...) \
	do { \
		if (!(condition)) { \
			fprintf(stderr, __VA_ARGS__); \
			fprintf(stderr, " (%s:%d)\n", __FILE__, __LINE__); \
			exit(EXIT_FAILURE); \
		} \
	} while (0)

/* Zeroed, and no larger than asked, so that a sanitizer sees any overrun. */
static inline void *
array_of(uint64_t count, size_t size)
{
	void *const array = calloc(count ? (size_t)count : 1, size);

	require(array, "out of memory");
	return array;
}

static inline bool
same_text(const char *a, const char *b)
{
	return strcmp(a, b) == 0;
}

static inline uint64_t
number_of(const char *text)
{
	char *end;
	const uint64_t number = strtoull(text, &end, 10);

	require(end != text && *end == '\0', "'%s' is not a number", text);
	return number;
}

/* SplitMix64, so that a seed gives the same case on every platform. */
static inline uint64_t
random_word(uint64_t *seed)
{
	uint64_t word = *seed += UINT64_C(0x9e3779b97f4a7c15);

	word = (word ^ word >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	word = (word ^ word >> 27) * UINT64_C(0x94d049bb133111eb);
	return word ^ word >> 31;
}

static inline uint64_t
random_below(uint64_t *seed, uint64_t bound)
{
	require(bound > 0, "no number is below 0");
	return random_word(seed) % bound;
}

/* Every bit length up to `bits` is about as likely, so short numbers occur too. */
static inline uint64_t
random_bits(uint64_t *seed, unsigned bits)
{
	const uint64_t shift = 63 - random_below(seed, bits);

	return random_word(seed) >> shift;
}

#endif
