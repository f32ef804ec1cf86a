/* An exponent of any size and sign. A cycle needs only its residue; a tail, only whether it is
 * huge. */
#ifndef MAP_EXPONENT_H
#define MAP_EXPONENT_H

#include "base/numeral.h"

struct exponent {
	bool negative; /* never for 0 */
	bool huge;     /* it was 2^64 or more: its size is `numeral` less `spent`, not `size` */
	uint64_t size;
	struct numeral numeral;
	uint64_t spent;
};

struct exponent exponent_of(uint64_t value);

/* A numeral with an optional '-'. The exponent points into `text`. False if it is none. */
bool exponent_parse(struct exponent *exponent, const char *text);

/* Whether 0 <= exponent <= most. */
bool exponent_at_most(const struct exponent *exponent, uint64_t most);

/* Subtracts a few steps from an exponent that is at least that large. */
void exponent_spend(struct exponent *exponent, uint64_t steps);

enum { RESIDUES_KEPT = 64 };

/* Remembers residues, since each costs a division or, for a huge exponent, many. Start it zeroed.
 */
struct residues {
	uint64_t moduli[RESIDUES_KEPT], rests[RESIDUES_KEPT];
};

uint64_t exponent_modulo(const struct exponent *exponent, uint64_t modulus);

/* The exponent modulo 1 <= modulus <= 2^32, from 0 up. */
static inline uint64_t
exponent_residue(const struct exponent *exponent, struct residues *known, uint64_t modulus)
{
	const uint64_t slot = modulus % RESIDUES_KEPT;

	if (known->moduli[slot] != modulus) {
		known->moduli[slot] = modulus;
		known->rests[slot] = exponent_modulo(exponent, modulus);
	}
	return known->rests[slot];
}

/* A number of steps with the same effect on every point that ends on a cycle of this length. */
uint64_t exponent_steps(const struct exponent *exponent, struct residues *known, uint64_t length);

#endif
