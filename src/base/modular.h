/* Arithmetic modulo any number from 1 to 2^64 - 1. Operands are below the modulus. */
#ifndef BASE_MODULAR_H
#define BASE_MODULAR_H

#include <stdint.h>

uint64_t gcd(uint64_t a, uint64_t b);

static inline uint64_t
modular_add(uint64_t a, uint64_t b, uint64_t modulus)
{
	return a < modulus - b ? a + b : a - (modulus - b);
}

static inline uint64_t
modular_negate(uint64_t a, uint64_t modulus)
{
	return a > 0 ? modulus - a : 0;
}

static inline uint64_t
modular_subtract(uint64_t a, uint64_t b, uint64_t modulus)
{
	return modular_add(a, modular_negate(b, modulus), modulus);
}

uint64_t modular_multiply(uint64_t a, uint64_t b, uint64_t modulus);
uint64_t modular_power(uint64_t base, uint64_t power, uint64_t modulus);

/* rest * scale + digits: the residue of a number once more digits are written after it. */
static inline uint64_t
modular_append(uint64_t rest, uint32_t scale, uint32_t digits, uint64_t modulus)
{
	return modulus <= UINT32_MAX
	               ? (rest * scale + digits) % modulus
	               : modular_add(modular_multiply(rest, scale, modulus), digits, modulus);
}

/*
 * Euler's totient: from the 64th on, the powers of any number repeat with this period. It takes
 * time in proportion to the square root of the modulus.
 */
uint64_t modular_totient(uint64_t modulus);

#endif
