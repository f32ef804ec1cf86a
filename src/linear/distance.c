/*
 * Pohlig and Hellman's method, for all parts at once. What is known is that the answer is n plus a
 * multiple of a stride. Each prime q that a part's cycle has, and the stride lacks, gives that
 * multiple modulo q, by a search of about the square root of q; then the stride is q times as
 * great. Where only great primes are left, the multiple itself is searched for.
 */
#include "linear/part.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"

enum {
	/* A search covers up to 2^40 powers, but less if that would take over about 2^32 ns. */
	SEARCH_BITS = 40,
	SEARCH_WORK_BITS = 32,
	PRIME_BITS = 48,
	/* A table has up to 2^23 entries, which take 128 MB. */
	TABLE_BITS = 23,
};

#define NOT_FOUND UINT64_MAX

struct solver {
	struct big *n, stride;
	bool exact; /* the stride is the least that there is */
	enum distance_outcome outcome;

	struct part *part;
	struct big left; /* the order of x^stride */
	struct big spare;
	uint64_t *rest, *base, *inverse, *walker, *giant, *other; /* elements */
};

static uint64_t
hash_of(const struct part *part, const uint64_t *element)
{
	uint64_t hash = 0;

	for (size_t i = 0; i < part->key; i++)
		hash = random_mix(hash + element[i] + 1);
	return hash;
}

/*
 * Shanks's baby steps and giant steps: the least power below `end` that takes the base to the rest.
 * A slot holds the top of the hash of base^i, and i + 1 below that. Equal hashes lie in order of i.
 */
static uint64_t
search_with(struct solver *solver, uint64_t *slots, unsigned bits, uint64_t end)
{
	struct part *const part = solver->part;
	const uint64_t babies = UINT64_C(1) << bits, mask = 2 * babies - 1;

	words_copy(solver->walker, part->one, part->size);
	for (uint64_t i = 0; i < babies && (i == 0 || !part_is_one(part, solver->walker));
	     meter_tick(i++)) {
		const uint64_t hash = hash_of(part, solver->walker);
		uint64_t slot = hash & mask;

		part->algebra->multiply(part, solver->walker, solver->walker, solver->base);
		while (slots[slot] > 0)
			slot = (slot + 1) & mask;
		slots[slot] = (hash & ~mask) | (i + 1);
	}
	part_raise(part, solver->giant, solver->inverse, BIG_OF(babies));
	words_copy(solver->walker, solver->rest, part->size);
	for (uint64_t passed = 0; passed < end; passed += babies, meter_tick(passed >> bits)) {
		const uint64_t hash = hash_of(part, solver->walker);

		for (uint64_t slot = hash & mask; slots[slot] > 0; slot = (slot + 1) & mask) {
			if ((slots[slot] ^ hash) > mask)
				continue;
			const uint64_t power = passed + (slots[slot] & mask) - 1;

			part_raise(part, solver->other, solver->base, BIG_OF(power));
			if (words_equal(solver->other, solver->rest, part->key))
				return power;
		}
		part->algebra->multiply(part, solver->walker, solver->walker, solver->giant);
	}
	return NOT_FOUND;
}

/* Short searches come first, so that a near answer is quick. */
static uint64_t
search(struct solver *solver, uint64_t end)
{
	uint64_t power = NOT_FOUND;

	for (int shift = 48; shift >= 0 && power == NOT_FOUND; shift -= 8) {
		const unsigned bits =
			(unsigned)min64((highest_one(end >> shift | 1) + 1) / 2, TABLE_BITS);
		uint64_t *const slots = memory_get(UINT64_C(2) << bits, sizeof *slots);

		meter_start("searching", (UINT64_C(1) << bits) + (end >> shift >> bits));
		if (end >> shift > 0)
			power = search_with(solver, slots, bits, end >> shift);
		memory_free(slots);
	}
	return power;
}

/* Sets the rest to target / x^n and the base to x^stride, each raised to a power. */
static void
project(struct solver *solver, const uint64_t *target, const struct big *power)
{
	struct part *const part = solver->part;

	part_raise(part, solver->other, part->back, solver->n);
	part->algebra->multiply(part, solver->other, solver->other, target);
	part_raise(part, solver->rest, solver->other, power);
	part_raise(part, solver->other, part->forward, &solver->stride);
	part_raise(part, solver->base, solver->other, power);
	part_raise(part, solver->other, part->back, &solver->stride);
	part_raise(part, solver->inverse, solver->other, power);
}

/* The answer is n + j * stride. Records that j is `multiple`, modulo `modulus`. */
static void
refine(struct solver *solver, uint64_t multiple, const struct big *modulus)
{
	big_add_product(solver->n, &solver->stride, multiple);
	big_times(&solver->stride, modulus);
}

/* Finds the order of x^stride, which is 0 if the cycle is unknown, and its least factor or NULL. */
static void
find_left(struct solver *solver, const struct factor **least)
{
	const struct part *const part = solver->part;
	struct big common = { 0 };
	big_copy(&common, &solver->stride);
	big_gcd(&common, &part->cycle);
	big_copy(&solver->spare, &part->cycle);
	big_divide(&solver->spare, &common, &solver->left);

	*least = NULL;
	for (size_t i = 0; !*least && i < part->factors.count; i++) {
		big_copy(&common, &solver->left);
		big_divide(&common, &part->factors.at[i].value, NULL);
		*least = common.count == 0 ? &part->factors.at[i] : NULL;
	}
	big_free(&common);
}

static void
take_prime(struct solver *solver, const uint64_t *target, uint64_t prime)
{
	(void)big_divide_word(&solver->left, prime);
	project(solver, target, &solver->left);
	const uint64_t multiple = search(solver, prime);

	if (multiple == NOT_FOUND)
		solver->outcome = DISTANCE_NONE;
	else
		refine(solver, multiple, BIG_OF(prime));
}

static bool
is_within(const struct factor *factor, unsigned bits)
{
	return factor && factor->prime && big_bits(&factor->value) <= bits;
}

/* Whether a prime that takes long is worth it: it finishes the part, or the part is small. */
static bool
is_worth(const struct part *part, const struct factor *factor, unsigned reach)
{
	size_t last = part->factors.count;

	if (!is_within(factor, PRIME_BITS))
		return false;
	while (part->factors.at[--last].power == 0)
		continue;
	return reach == SEARCH_BITS || is_within(&part->factors.at[last], PRIME_BITS);
}

/* Takes the part's small primes, and with `finish`, all that it needs. */
static void
solve_part(struct solver *solver, const uint64_t *target, bool finish)
{
	const struct part *const part = solver->part;
	const unsigned reach = (unsigned)min64(
		2 * (SEARCH_WORK_BITS - min64(highest_one(part->cost), 28)), SEARCH_BITS);
	const uint64_t end = (UINT64_C(1) << reach) + 1;

	for (const struct factor *least = NULL; solver->outcome == DISTANCE_FOUND;) {
		if (solver->exact)
			find_left(solver, &least);
		if (!solver->exact || !is_within(least, reach)) {
			project(solver, target, BIG_OF(1));
			if (!solver->exact || big_is(&solver->left, 1)) {
				if (!part_is_one(part, solver->rest))
					solver->outcome =
						solver->exact ? DISTANCE_NONE : DISTANCE_FAR;
				return;
			}
			if (!finish)
				return;
			const uint64_t multiple = search(solver, end);

			if (multiple != NOT_FOUND) {
				solver->exact =
					solver->left.count > 0 && factors_are_prime(&part->factors);
				refine(solver, multiple, &solver->left);
				return;
			}
			if (!is_worth(part, least, reach)) {
				solver->outcome = DISTANCE_FAR;
				refine(solver, end, BIG_OF(1));
				return;
			}
		}
		take_prime(solver, target, least->value.limbs[0]);
	}
}

/* All parts' small primes come first, since each lengthens the stride of every later search. */
enum distance_outcome
distance_find(struct part *parts, uint64_t *const *targets, size_t count, struct big *n)
{
	struct solver solver = { n, .exact = true, .outcome = DISTANCE_FOUND };
	uint64_t **const elements[] = { &solver.rest,   &solver.base,  &solver.inverse,
		                        &solver.walker, &solver.giant, &solver.other };

	big_set(n, 0);
	big_set(&solver.stride, 1);
	for (size_t i = 0; solver.outcome == DISTANCE_FOUND && i < 2 * count; i++) {
		solver.part = &parts[i % count];
		for (size_t j = 0; j < COUNT_OF(elements); j++)
			*elements[j] = rounds_words(solver.part->rounds, solver.part->size);
		if (i < count)
			part_find_cycle(solver.part);
		solve_part(&solver, targets[i % count], i >= count);
	}
	big_free(&solver.stride);
	big_free(&solver.left);
	big_free(&solver.spare);
	return solver.outcome;
}
