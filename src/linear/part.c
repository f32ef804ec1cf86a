#include "linear/part.h"

#include <stdlib.h>

#include "base/meter.h"

void
part_read(const struct part *part, const uint64_t *state, uint64_t *values)
{
	for (size_t i = 0, count = part->count; i < count; i++)
		values[i] = state[part->places[i]];
}

void
part_write(const struct part *part, uint64_t *state, const uint64_t *values)
{
	for (size_t i = 0, count = part->count; i < count; i++)
		state[part->places[i]] = values[i];
}

/* The other parts go on from wherever they were left, which is on their own walks. */
bool
part_walk(const struct part *part, uint64_t *values, uint64_t rounds)
{
	part_write(part, part->state, values);
	if (!rounds_walk(part->rounds, part->state, rounds * part->rounds->length))
		return false;
	part_read(part, part->state, values);
	return true;
}

bool
part_try(const struct part *part, const uint64_t *values, uint64_t *next)
{
	struct rounds *const rounds = part->rounds;
	const struct system *const system = rounds->system;
	const uint64_t *const sample = rounds_sample(rounds);

	for (size_t i = 0; i < part->count; i++)
		if (values[i] > system->lasts[part->places[i]])
			return false;
	words_copy(part->state, sample, system->size);
	part_write(part, part->state, values);
	const bool kept = system->run(system, part->state, rounds->length, NULL) &&
	                  rounds_agree(rounds, part->state, sample);

	part_read(part, part->state, next);
	words_copy(part->state, sample, system->size);
	return kept;
}

void
part_size_elements(struct part *part, size_t size)
{
	part->size = part->key = size;
	part->one = rounds_words(part->rounds, size);
	part->forward = rounds_words(part->rounds, size);
	part->back = rounds_words(part->rounds, size);
}

void
part_raise(struct part *part, uint64_t *result, const uint64_t *element, const struct big *power)
{
	words_copy(result, part->one, part->size);
	for (size_t bit = big_bits(power); bit-- > 0;) {
		part->algebra->multiply(part, result, result, result);
		if (big_has_bit(power, bit))
			part->algebra->multiply(part, result, result, element);
		meter_add(part->cost);
	}
}

bool
part_express(struct part *part, const uint64_t *values, uint64_t *element, uint64_t *spare)
{
	return part->algebra->express(part, values, element) &&
	       part->algebra->evaluate(part, element, spare) &&
	       words_equal(spare, values, part->count);
}

static int
compare_factors(const void *a, const void *b)
{
	const struct big *const first = &((const struct factor *)a)->value;
	const struct big *const second = &((const struct factor *)b)->value;

	return big_is_less(second, first) - big_is_less(first, second);
}

/* Each factor in turn is taken out of the multiple, and put back until x to that power is 1. */
void
part_find_cycle(struct part *part)
{
	struct factors *const factors = &part->factors;

	if (part->cycle.count > 0 || !part->algebra->bound(part))
		return;
	uint64_t *const element = rounds_words(part->rounds, part->size);
	uint64_t *const before = rounds_words(part->rounds, part->size);

	if (factors->count > 0)
		qsort(factors->at, factors->count, sizeof *factors->at, compare_factors);
	meter_start("finding the cycle", 0);
	for (size_t i = factors->count; i-- > 0;) {
		struct factor *const factor = &factors->at[i];
		const uint64_t most = factor->power;

		factor->power = 0;
		factors_product(factors, &part->cycle);
		part_raise(part, element, part->forward, &part->cycle);
		while (!part_is_one(part, element) && ++factor->power < most) {
			words_copy(before, element, part->size);
			part_raise(part, element, before, &factor->value);
		}
	}
	factors_product(factors, &part->cycle);
}
