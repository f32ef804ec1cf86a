#include "base/machine.h"
#include "linear/jump.h"
#include "linear/part.h"

struct probe_plan
probe_plan(const struct jumper *jumper)
{
	return (struct probe_plan){ jumper->rounds.length,
		                    jumper->exact ? 0 : check_count(&jumper->rounds) };
}

/* Whether values are in the algebra's range, and not some that it fixes while the walk moves. */
static bool
may_be_on_cycle(struct jumper *jumper, struct part *part, const uint64_t *values)
{
	uint64_t *const spare = jumper->ahead;

	for (size_t i = 0; i < part->count; i++)
		if (values[i] > jumper->rounds.lasts[part->places[i]])
			return false;
	if (!part->algebra->combine)
		return true;
	part->algebra->combine(part, spare, values, values, values);
	const uint64_t *const next = check_predict(part, values);

	return words_equal(spare, values, part->count) &&
	       (!next || !words_equal(next, values, part->count) ||
	        words_equal(part->first, values, part->count));
}

/* Gives the demanded values to a part's words in a state, and says whether there were any. */
static bool
apply(const struct part *part, const struct demand *demands, size_t count, bool after,
      uint64_t *values)
{
	bool any = false;

	for (size_t i = 0; i < part->count; i++) {
		for (const struct demand *demand = demands; demand < demands + count; demand++) {
			if (demand->word == part->places[i] && demand->after == after) {
				values[i] = demand->value;
				any = true;
			}
		}
	}
	return any;
}

/*
 * Leaves a part's values in jumper->values. Those that are to follow the round are taken back by
 * the algebra. If a part has several words, other random ones may yet be on its cycle.
 */
static enum probe_outcome
draw(struct jumper *jumper, struct part *part, const struct demand *demands, size_t count)
{
	uint64_t *const values = jumper->values, *const element = jumper->element;
	const enum probe_outcome not_found = part->count == 1 ? PROBE_OFF_CYCLE : PROBE_MISSED;

	check_draw(part, values);
	if (apply(part, demands, count, true, values)) {
		/* A walked part has its branches in it, and one may have replaced the value. */
		if (!part->algebra->combine)
			return PROBE_MISSED;
		if (!may_be_on_cycle(jumper, part, values))
			return PROBE_OFF_CYCLE;
		if (!part_express(part, values, element, jumper->ahead))
			return not_found;
		part->algebra->multiply(part, element, element, part->back);
		if (!part->algebra->evaluate(part, element, values))
			return PROBE_MISSED;
	}
	if (!apply(part, demands, count, false, values))
		return PROBE_HOLDS;
	return may_be_on_cycle(jumper, part, values) &&
	                       (part->count > 1 ||
	                        part_express(part, values, element, jumper->ahead))
	               ? PROBE_HOLDS
	               : PROBE_OFF_CYCLE;
}

/* A part with no algebra may leave its range from values that are off its walk. */
static enum probe_outcome
compare(struct jumper *jumper, struct part *part, const uint64_t *state, const uint64_t *next)
{
	part_read(part, state, jumper->values);
	const uint64_t *const predicted = check_predict(part, jumper->values);

	if (!predicted)
		return part->algebra->combine ? PROBE_BREAKS : PROBE_MISSED;
	part_read(part, next, jumper->ahead);
	return words_equal(predicted, jumper->ahead, part->count) ? PROBE_HOLDS : PROBE_BREAKS;
}

enum probe_outcome
probe_round(struct jumper *jumper, const struct demand *demands, size_t count, uint64_t *state,
            uint64_t *next)
{
	struct rounds *const rounds = &jumper->rounds;
	struct part *const end = jumper->parts + jumper->count;
	enum probe_outcome outcome = PROBE_HOLDS;

	words_copy(state, rounds->samples, rounds->system->size);
	for (struct part *part = jumper->parts; part < end; part++) {
		if ((outcome = draw(jumper, part, demands, count)) != PROBE_HOLDS)
			return outcome;
		part_write(part, state, jumper->values);
	}
	words_copy(next, state, rounds->system->size);
	bool holds = rounds->system->run(rounds->system, next, rounds->length, NULL) &&
	             rounds_agree(rounds, next, state);

	for (struct part *part = jumper->parts; part < end; part++) {
		if ((outcome = compare(jumper, part, state, next)) == PROBE_MISSED)
			return outcome;
		holds &= outcome == PROBE_HOLDS;
	}
	return holds ? PROBE_HOLDS : PROBE_BREAKS;
}

/*
 * A generator may seed itself, while a held word says so; or from values that it never has again.
 */
bool
probe_tail_breaks(struct jumper *jumper)
{
	struct rounds *const rounds = &jumper->rounds;
	const size_t size = rounds->system->size;
	uint64_t *const state = rounds_words(rounds, 2 * size), *const next = state + size, tail;

	if (!jump_tail(jumper, &tail))
		return true;
	words_copy(next, jumper->start, size);
	for (uint64_t steps = 0; steps < min64(tail, rounds->settled); steps += rounds->length) {
		words_copy(state, next, size);
		if (!rounds_walk(rounds, next, rounds->length))
			return true;
		for (struct part *part = jumper->parts; part < jumper->parts + jumper->count;
		     part++)
			if (rounds_agree(rounds, state, rounds->samples) &&
			    compare(jumper, part, state, next) == PROBE_BREAKS &&
			    may_be_on_cycle(jumper, part, jumper->values))
				return true;
	}
	return false;
}
