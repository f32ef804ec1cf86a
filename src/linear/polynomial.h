/*
 * Polynomials over GF(2), each in a struct big whose bit i is the coefficient of x^i. Nothing here
 * allocates: the caller gives each result room for its limbs and two more.
 */
#ifndef LINEAR_POLYNOMIAL_H
#define LINEAR_POLYNOMIAL_H

#include "base/big.h"

/* Makes it x^power. */
void polynomial_set(struct big *polynomial, size_t power);

/* sum += a * b. The sum is neither of the others. */
void polynomial_add_product(struct big *sum, const struct big *a, const struct big *b);

/* product = a * b, which is quickest if a and b are the same, or if b is short. */
void polynomial_multiply(struct big *product, const struct big *a, const struct big *b);

/* Leaves in it the remainder after division by a nonzero divisor. The quotient may be NULL. */
void polynomial_divide(struct big *polynomial, const struct big *divisor, struct big *quotient);

/* Two remainders in Euclid's algorithm on a and b. Each is its factor times b, modulo a. */
struct euclid {
	struct big remainders[2], factors[2], quotient;
};

/* Goes on until the second remainder has at most so many bits. At 0, the first is the gcd. */
void polynomial_euclid(struct euclid *euclid, const struct big *a, const struct big *b,
                       size_t bits);

/* The kernel: adds count limbs, times a polynomial of one word, to count + 1 limbs. */
typedef void row_adder(uint64_t *sum, const uint64_t *limbs, size_t count, uint64_t word);
row_adder polynomial_add_row, polynomial_add_row_vector;

#endif
