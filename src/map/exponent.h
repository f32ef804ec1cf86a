/* An exponent of any size and sign. A cycle needs only its residue. */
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

/* The exponent modulo 1 <= modulus <= 2^32, from 0 up. */
uint64_t exponent_modulo(const struct exponent *exponent, uint64_t modulus);

/* Cycles that share a slot differ by this much in length, so few of them can. */
enum { RESIDUE_SLOTS = 4096 };

struct residue {
	uint64_t modulus, rest;
};

/*
 * The same, remembered, since it costs a division for each digit. `known` starts zeroed, and has a
 * slot for each modulus that may be asked for, up to RESIDUE_SLOTS.
 */
static inline uint64_t
exponent_residue(const struct exponent *exponent, struct residue *known, uint64_t modulus)
{
	struct residue *const slot = &known[(modulus - 1) % RESIDUE_SLOTS];

	if (slot->modulus != modulus)
		*slot = (struct residue){ modulus, exponent_modulo(exponent, modulus) };
	return slot->rest;
}

/* A number of steps with the same effect on every point that ends on a cycle of this length. */
uint64_t exponent_steps(const struct exponent *exponent, struct residue *known, uint64_t length);

#endif
