/*
 * Writing a vector as a sum of multiples of others, modulo any number. A row is a vector and then
 * the multiples, each `width` residues long.
 */
#ifndef LINEAR_ROW_SPAN_H
#define LINEAR_ROW_SPAN_H

#include "linear/residues.h"

struct span {
	struct modulus *modulus;
	size_t width;
	uint64_t *rows; /* the caller's, and zeroed at first: span_limbs() of them */
};

/* `width` rows, one to work in, and a residue. */
static inline uint64_t
span_limbs(const struct span *span)
{
	return (2 * (uint64_t)span->width * (span->width + 1) + 1) * span->modulus->limbs;
}

/* Adds the vector whose multiple has this index, which is below the width. */
void span_add(const struct span *span, const uint64_t *vector, size_t index);

/* Fills in the multiples of a row from its vector. False if there are none. */
bool span_solve(const struct span *span, uint64_t *row);

#endif
