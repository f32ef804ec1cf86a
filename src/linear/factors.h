/* A number as a product of powers, as far as a few seconds can take it apart. */
#ifndef LINEAR_FACTORS_H
#define LINEAR_FACTORS_H

#include "base/big.h"

struct factor {
	struct big value;
	uint64_t power;
	bool prime; /* past 2^81, by Miller and Rabin's test with 40 bases */
};

/* Start it zeroed, which is 1. */
struct factors {
	struct factor *at;
	size_t count;
	unsigned failures; /* each halves the time that the next number gets */
};

void factors_free(struct factors *factors);

/* Makes it the least common multiple of itself and a number >= 1. */
void factors_include(struct factors *factors, const struct big *number);

/* The same for base^power - 1, with base >= 2. */
void factors_include_units(struct factors *factors, const struct big *base, size_t power);

/* Multiplies a number by factor^power. */
void factor_multiply(struct big *number, const struct factor *factor);

void factors_product(const struct factors *factors, struct big *product);

/* Whether every factor with a power is prime. */
bool factors_are_prime(const struct factors *factors);

#endif
