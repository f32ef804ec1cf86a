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

/* Extreme values are mostly 0, 1 or the greatest. Combining brings any into the algebra's range. */
static void
draw(struct part *part, uint64_t *values, bool extreme)
{
	struct rounds *const rounds = part->rounds;

	for (size_t i = 0; i < part->count; i++) {
		const uint64_t choices[] = { rounds_value(rounds, part->places[i]), 0, 1,
			                     rounds->lasts[part->places[i]] };

		values[i] =
			min64(choices[extreme ? random_below(&rounds->random, 4) : 0], choices[3]);
	}
	part->algebra->combine(part, values, values, values, values);
}

/*
 * Many generators treat 0 apart, since it would stay 0. The walk cannot pass through values that
 * the algebra fixes, so those are `excused` if they were only drawn.
 */
static bool
holds(struct part *part, const uint64_t *values, bool excused)
{
	uint64_t *const a = part->spares[A], *const b = part->spares[B], *const c = part->spares[C];
	uint64_t *const next = part->spares[NEXT];

	if (!part->algebra->combine)
		return part_try(part, values, a) && part_try(part, values, b) &&
		       words_equal(a, b, part->count);
	draw(part, b, false);
	draw(part, c, false);
	part->algebra->combine(part, a, values, c, b);
	if (!part_try(part, a, a) || !part_try(part, b, b) || !part_try(part, c, c))
		return false;
	part->algebra->combine(part, a, a, b, c);
	return (excused && words_equal(a, values, part->count)) ||
	       (part_try(part, values, next) && words_equal(a, next, part->count));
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
	const uint64_t checks =
		min64(CHECKS_LEAST + CHECKS_WORK / rounds_cost(part->rounds), effort.checks);
	uint64_t *const walker = part->spares[WALKER];

	words_copy(walker, part->first, part->count);
	for (uint64_t i = 0; i < checks; i++) {
		const bool drawn = part->algebra->combine && i % 2 > 0;
		uint64_t *const values = drawn ? part->spares[DRAWN] : walker;

		if (drawn)
			draw(part, values, i > checks / 2);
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
