/*
 * An exponent of any size and sign. On a cycle, only its residue modulo the cycle's length matters.
 * Residues are remembered, since a long exponent is slow to reduce and many cycles share a length.
 */
#ifndef MAP_EXPONENT_H
#define MAP_EXPONENT_H

#include "base/numeral.h"
#include "base/threads.h"

/* Two lengths share a slot only if one is over this, and so is worth reducing again. */
enum { RESIDUE_SLOTS = 4096 };

struct exponent {
	struct numeral numeral;
	/* A slot holds a modulus less one in its high half, and the residue in its low half. */
	uint64_t known[RESIDUE_SLOTS];
	size_t cleared; /* slots from here on may hold anything */
};

void exponent_set(struct exponent *exponent, struct numeral numeral);

/* Whether 0 <= exponent - spent <= most. `spent` is at most the exponent. */
static inline bool
exponent_at_most(const struct exponent *exponent, uint64_t spent, uint64_t most)
{
	return numeral_is_natural(&exponent->numeral) && exponent->numeral.size - spent <= most;
}

/* Makes exponent_residue() ready for moduli up to n. Main thread only. */
void exponent_prepare(struct exponent *exponent, uint64_t n);

/* (exponent - spent) modulo 1 <= modulus <= 2^32, from 0 up. Any thread may ask. */
static inline uint64_t
exponent_residue(struct exponent *exponent, uint64_t spent, uint64_t modulus)
{
	uint64_t *const slot = &exponent->known[(modulus - 1) % RESIDUE_SLOTS];
	uint64_t known = shared_load(slot);

	if (known >> 32 != modulus - 1) {
		known = (modulus - 1) << 32 | numeral_modulo(&exponent->numeral, modulus);
		shared_store(slot, known);
	}
	const uint64_t rest = known & UINT32_MAX;

	return spent == 0 ? rest : (rest + modulus - spent % modulus) % modulus;
}

/*
 * A number of steps that has the effect of exponent - spent on every point that ends on a cycle of
 * this length.
 */
uint64_t exponent_steps(struct exponent *exponent, uint64_t spent, uint64_t length);

#endif
