/*
 * An affine round F has F(a - b + c) = F(a) - F(b) + F(c). So any values can be checked against
 * three random ones that combine to them, with no matrix.
 */
#include "linear/part.h"

#include "base/machine.h"
#include "linear/system.h"

enum { CHECKS_LEAST = 64, CHECKS_WORK = 1 << 17 };

/* The indexes of part->spares. */
enum { A, B, C, NEXT, DRAWN, WALKER };

/* Combining brings any values into the algebra's range. */
void
check_draw(struct part *part, uint64_t *values)
{
	for (size_t i = 0; i < part->count; i++)
		values[i] = rounds_value(part->rounds, part->places[i]);
	if (part->algebra->combine)
		part->algebra->combine(part, values, values, values, values);
}

/* They are mostly 0, 1 or the greatest; or those negated, where a product overflows first. */
static void
draw_extremes(struct part *part, uint64_t *values)
{
	struct rounds *const rounds = part->rounds;
	uint64_t *const zero = part->spares[A];

	for (size_t i = 0; i < part->count; i++) {
		const uint64_t choices[] = { rounds_value(rounds, part->places[i]), 0, 1,
			                     rounds->lasts[part->places[i]] };

		values[i] = min64(choices[random_below(&rounds->random, 4)], choices[3]);
	}
	part->algebra->combine(part, values, values, values, values);
	words_clear(zero, part->count);
	if (random_below(&rounds->random, 2))
		part->algebra->combine(part, values, zero, values, zero);
}

const uint64_t *
check_predict(struct part *part, const uint64_t *values)
{
	uint64_t *const a = part->spares[A], *const b = part->spares[B], *const c = part->spares[C];

	if (!part->algebra->combine)
		return part_try(part, values, a) ? a : NULL;
	check_draw(part, b);
	check_draw(part, c);
	part->algebra->combine(part, a, values, c, b);
	if (!part_try(part, a, a) || !part_try(part, b, b) || !part_try(part, c, c))
		return NULL;
	part->algebra->combine(part, a, a, b, c);
	return a;
}

/*
 * Many generators treat 0 apart, since it would stay 0. The walk cannot pass through values that
 * the algebra fixes, so those are `excused` if they were only drawn.
 */
static bool
holds(struct part *part, const uint64_t *values, bool excused)
{
	const uint64_t *const predicted = check_predict(part, values);
	uint64_t *const next = part->spares[NEXT];

	return predicted &&
	       ((excused && words_equal(predicted, values, part->count)) ||
	        (part_try(part, values, next) && words_equal(predicted, next, part->count)));
}

uint64_t
check_count(const struct rounds *rounds)
{
	return min64(CHECKS_LEAST + CHECKS_WORK / rounds_cost(rounds), effort.checks);
}

bool
check_two_rounds(struct part *part, uint64_t *values)
{
	return holds(part, values, false) && part_try(part, values, values) &&
	       holds(part, values, false);
}

/* Random values go first, since a step that is far from linear may never end at extreme ones. */
bool
check_part(struct part *part)
{
	const uint64_t checks = check_count(part->rounds);
	uint64_t *const walker = part->spares[WALKER];

	words_copy(walker, part->first, part->count);
	for (uint64_t i = 0; i < checks; i++) {
		const bool drawn = part->algebra->combine && i % 2 > 0;
		uint64_t *const values = drawn ? part->spares[DRAWN] : walker;

		if (drawn && i > checks / 2)
			draw_extremes(part, values);
		else if (drawn)
			check_draw(part, values);
		if (holds(part, values, drawn) && (drawn || part_walk(part, walker, 1)))
			continue;
		if (i >= part->passed) {
			part->passed = i + 1;
			words_copy(part->witness, part->rounds->samples,
			           part->rounds->system->size);
			part_write(part, part->witness, values);
		}
		return false;
	}
	return true;
}

bool
check_refuse(const struct rounds *rounds, const uint64_t *state)
{
	return fail(rounds->report,
	            "cannot jump: the step is not linear, in its bits or modulo a number; it fails "
	            "the check at the point %s",
	            rounds->system->show(rounds->system, state).text);
}
