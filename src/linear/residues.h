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

#endif
