/* Powers by plain doubling: the reference for every faster way. */
#ifndef TESTS_DOUBLING_H
#define TESTS_DOUBLING_H

#include "support.h"

/* Halves a decimal number in place, and returns the remainder. */
static inline bool
halve_digits(char *digits)
{
	int carry = 0;

	for (; *digits; digits++) {
		const int value = 10 * carry + *digits - '0';

		*digits = (char)('0' + value / 2);
		carry = value % 2;
	}
	return carry;
}

/*
 * The power, for the caller to free(). The exponent is decimal, of any length, and may be negative
 * if the map is a permutation.
 */
static inline uint32_t *
power_by_doubling(const uint32_t *next, uint64_t n, const char *exponent)
{
	const bool negative = exponent[0] == '-';
	char *const digits = strdup(exponent + negative);
	uint32_t *const power = array_of(n, sizeof *power);
	uint32_t *jump = array_of(n, sizeof *jump), *spare = array_of(n, sizeof *spare);

	require(digits, "out of memory");
	for (uint64_t x = 0; x < n; x++) {
		power[x] = (uint32_t)x;
		jump[negative ? next[x] : x] = negative ? (uint32_t)x : next[x];
	}
	while (digits[strspn(digits, "0")]) {
		uint32_t *const doubled = spare;

		if (halve_digits(digits))
			for (uint64_t x = 0; x < n; x++)
				power[x] = jump[power[x]];
		for (uint64_t x = 0; x < n; x++)
			doubled[x] = jump[jump[x]];
		spare = jump;
		jump = doubled;
	}
	free(digits);
	free(jump);
	free(spare);
	return power;
}

/* Prints the power counted from 1, and frees `next`. */
static inline void
print_power(uint32_t *next, uint64_t n, const char *exponent, char separator)
{
	uint32_t *const power = power_by_doubling(next, n, exponent);

	for (uint64_t x = 0; x < n; x++)
		printf("%" PRIu32 "%c", power[x] + 1, x + 1 < n ? separator : '\n');
	free(power);
	free(next);
}

#endif
