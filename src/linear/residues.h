/* Arithmetic modulo a number of any size. A residue has a fixed size. */
#ifndef LINEAR_RESIDUES_H
#define LINEAR_RESIDUES_H

#include "base/big.h"

/* Start it zeroed. */
struct modulus {
	struct big value;
	size_t limbs;             /* of a residue */
	struct big sum, quotient; /* for the work */
};

/* The value is 2 or more. */
void modulus_set(struct modulus *modulus, const struct big *value);
void modulus_free(struct modulus *modulus);

/* Stores a number's residue, and leaves that in the number too. */
void residue_set(const struct modulus *modulus, uint64_t *residue, struct big *number);

/* The result may be in place of any operand of these. */

void residue_negate(struct modulus *modulus, uint64_t *result, const uint64_t *residue);

/* a / b as whole numbers, rounded down. b is not 0, and for a, 0 stands for the modulus. */
void residue_quotient(struct modulus *modulus, uint64_t *result, const uint64_t *a,
                      const uint64_t *b);

/* Adds a row of residues, times a factor, to another. The factor is not among the sums. */
void residues_add_row(struct modulus *modulus, uint64_t *sums, const uint64_t *row, size_t count,
                      const uint64_t *factor);

/*
 * row_space.c: writing a vector as a sum of multiples of others, modulo any number. A row is a
 * vector and then the multiples, each `width` residues long.
 */

struct row_space {
	struct modulus *modulus;
	size_t width;
	uint64_t *rows; /* the caller's, and zeroed at first: row_space_limbs() of them */
};

/* `width` rows, one to work in, and a residue. */
static inline uint64_t
row_space_limbs(const struct row_space *space)
{
	return (2 * (uint64_t)space->width * (space->width + 1) + 1) * space->modulus->limbs;
}

/* Adds the vector whose multiple has this index, which is below the width. */
void row_space_add(const struct row_space *space, const uint64_t *vector, size_t index);

/* Fills in the multiples of a row from its vector. False if there are none. */
bool row_space_solve(const struct row_space *space, uint64_t *row);

#endif
