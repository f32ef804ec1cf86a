#include "linear/jump.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "linear/part.h"
#include "linear/rounds.h"
#include "linear/system.h"

/* A part may take as long to walk as a space of effort.walked points at so many ns each. */
enum { WALK_COST = 16 };

/* A part with no algebra is walked to its cycle if it has at most so many values. */
#define PART_WALKED_MOST (UINT64_C(1) << 32)

/* Multiplies a count by the last + 1 values of a word. It saturates at UINT64_MAX. */
static uint64_t
times_range(uint64_t count, uint64_t last)
{
	return last >= UINT64_MAX / count ? UINT64_MAX : count * (last + 1);
}

static void
add_part(struct jumper *jumper, const size_t *leaders, size_t leader)
{
	struct rounds *const rounds = &jumper->rounds;
	struct part *const part = &jumper->parts[jumper->count++];
	const size_t size = rounds->system->size;

	*part = (struct part){ rounds, .lead = rounds->settled / rounds->length,
		               .state = jumper->shared, .witness = jumper->behind };
	for (size_t i = leader; i < size; i++)
		part->count += leaders[i] == leader;
	part->places = rounds_array(rounds, part->count, sizeof *part->places);
	part->first = rounds_words(rounds, part->count);

	for (size_t i = 0; i < PART_SPARES; i++)
		part->spares[i] = rounds_words(rounds, part->count);
	for (size_t i = leader, used = 0; i < size; i++)
		if (leaders[i] == leader)
			part->places[used++] = i;
	part_read(part, rounds->samples, part->first);
}

/*
 * A small part is walked, which is exact. A larger one is walked only if no algebra fits it, and it
 * has few values or is not the only part.
 */
static bool
fit_part(const struct jumper *jumper, struct part *part, bool small)
{
	const struct rounds *const rounds = &jumper->rounds;
	const struct report *const report = rounds->report;
	const uint64_t affordable = WALK_COST * effort.walked / rounds_cost(rounds);
	uint64_t values = 1;

	for (size_t i = 0; i < part->count; i++)
		values = times_range(values, rounds->system->lasts[part->places[i]]);
	small |= values <= min64(affordable, effort.walked);
	words_copy(part->witness, rounds->samples, rounds->system->size);
	if (!small && (part_fit_bitwise(part) || (!report->failed && part_fit_modulo(part))))
		return true;
	if (!report->failed &&
	    (small || values <= effort.walked || (jumper->count > 1 && effort.walked > 0)) &&
	    part_fit_walked(part, values <= PART_WALKED_MOST ? 4 * values : affordable))
		return true;
	return check_refuse(rounds, part->witness);
}

/*
 * The state on the cycle that so many whole rounds lead to, forwards or back, counting as if the
 * walk had always been on it. With `checks`, the next two are checked.
 */
static bool
land(struct jumper *jumper, const struct big *count, bool back, bool checks, uint64_t *state)
{
	const struct rounds *const rounds = &jumper->rounds;
	struct big power = { 0 };
	bool done = true, holds = true;

	words_copy(state, rounds->samples, rounds->system->size);
	for (struct part *part = jumper->parts; done && part < jumper->parts + jumper->count;
	     part++) {
		const bool ahead = !back && !big_is_less(count, BIG_OF(part->lead));

		big_copy(&power, ahead || back ? count : BIG_OF(part->lead));
		big_add_product(&power, BIG_OF(part->lead), back);
		if (!back)
			big_subtract(&power, ahead ? BIG_OF(part->lead) : count);
		meter_start("jumping", big_bits(&power) * part->cost +
		                               64 * (uint64_t)part->size * part->count);
		part_raise(part, jumper->element, ahead ? part->forward : part->back, &power);
		done = part->algebra->evaluate(part, jumper->element, jumper->values);
		part_write(part, state, jumper->values);
		holds &= !done || !checks || check_two_rounds(part, jumper->values);
	}
	big_free(&power);
	return done && (holds || check_refuse(rounds, state));
}

/* Compares a jump with the walk. If they differ, halving finds a round at which they part. */
static bool
check_first_steps(struct jumper *jumper, uint64_t *walked, uint64_t *jumped)
{
	const struct rounds *const rounds = &jumper->rounds;
	const size_t size = rounds->system->size;
	const uint64_t lead = jumper->lead / rounds->length;
	uint64_t good = lead, bad = lead + effort.compared / rounds->length + 1;

	for (uint64_t tried = bad - 1;; tried = good + (bad - good) / 2) {
		words_copy(walked, jumper->start, size);
		if (!rounds_walk(rounds, walked, tried * rounds->length) ||
		    !land(jumper, BIG_OF(tried), false, false, jumped))
			return false;
		const bool same = words_equal(walked, jumped, size);

		if (same && tried == lead + effort.compared / rounds->length)
			return true;
		if (tried == good)
			return check_refuse(rounds, walked);
		if (same)
			good = tried;
		else
			bad = tried;
	}
}

static bool
learn(struct jumper *jumper, const struct system *system, struct report *report)
{
	struct rounds *const rounds = &jumper->rounds;
	const size_t size = system->size;
	uint64_t points = 1;
	size_t *leaders, element_size = 0;

	for (size_t i = 0; i < size; i++)
		points = times_range(points, system->lasts[i]);
	const bool small = jumper->exact = points <= effort.walked;

	if (!rounds_find(rounds, system, jumper->start, !small, report))
		return false;
	leaders = rounds_array(rounds, size, sizeof *leaders);
	jumper->parts = rounds_array(rounds, size, sizeof *jumper->parts);
	jumper->behind = rounds_words(rounds, size);
	jumper->ahead = rounds_words(rounds, size);
	jumper->values = rounds_words(rounds, size);
	jumper->shared = rounds_words(rounds, size);
	if (!small)
		partition_words(rounds, leaders);
	words_copy(jumper->shared, rounds->samples, size);
	for (size_t i = 0; i < size; i++)
		if (leaders[i] == i && rounds->periods[i] == 0)
			add_part(jumper, leaders, i);
	jumper->lead = rounds->settled;
	for (struct part *part = jumper->parts; part < jumper->parts + jumper->count; part++) {
		if (!fit_part(jumper, part, small))
			return false;
		jumper->lead = max64(jumper->lead, part->lead * rounds->length);
		element_size = (size_t)max64(element_size, part->size);
	}
	jumper->element = rounds_words(rounds, element_size);
	return small || check_first_steps(jumper, jumper->behind, jumper->ahead);
}

void
jump_free(struct jumper *jumper)
{
	for (size_t i = 0; i < jumper->count; i++) {
		struct part *const part = &jumper->parts[i];

		if (part->algebra && part->algebra->free)
			part->algebra->free(part);
		factors_free(&part->factors);
		big_free(&part->cycle);
	}
	rounds_free(&jumper->rounds);
	memory_free(jumper);
}

struct jumper *
jump_learn(const struct system *system, const uint64_t *start, struct report *report)
{
	struct jumper *const jumper = memory_get(1, sizeof *jumper);

	jumper->start = start;
	if (learn(jumper, system, report))
		return jumper;
	jump_free(jumper);
	return NULL;
}

/* Two walkers, from the start and from its counterpart on the cycle, meet where the tail ends. */
bool
jump_tail(struct jumper *jumper, uint64_t *tail)
{
	const struct rounds *const rounds = &jumper->rounds;
	const size_t size = rounds->system->size;

	words_copy(jumper->behind, jumper->start, size);
	if (!land(jumper, BIG_OF(0), false, true, jumper->ahead))
		return false;
	meter_start("finding the tail", 0);
	for (*tail = 0; !words_equal(jumper->behind, jumper->ahead, size); meter_tick((*tail)++)) {
		if (*tail == jumper->lead)
			return check_refuse(rounds, jumper->start);
		if (!rounds_walk(rounds, jumper->behind, 1) ||
		    !rounds_walk(rounds, jumper->ahead, 1))
			return false;
	}
	return true;
}

/* Steps back are whole rounds back, and then the rest forwards. */
bool
jump_to(struct jumper *jumper, const struct big *steps, bool back, uint64_t *state)
{
	const struct rounds *const rounds = &jumper->rounds;
	const struct system *const system = rounds->system;
	struct big count = { 0 };
	uint64_t tail = 0;

	back &= steps->count > 0;
	if (!back && big_is_less(steps, BIG_OF(jumper->lead + 1))) {
		words_copy(state, jumper->start, system->size);
		return rounds_walk(rounds, state, big_word(steps, 0));
	}
	if (back && !jump_tail(jumper, &tail))
		return false;
	if (tail > 0)
		return fail(rounds->report,
		            "the start, %s, is not on its cycle, so no steps lead back from it",
		            system->show(system, jumper->start).text);
	big_copy(&count, steps);
	big_add_product(&count, BIG_OF(rounds->length - 1), back);
	const uint64_t rest = big_divide_word(&count, rounds->length);
	const bool done = land(jumper, &count, back, true, state) &&
	                  rounds_walk(rounds, state, back ? rounds->length - 1 - rest : rest);
	big_free(&count);
	return done;
}

bool
jump_short_of(struct jumper *jumper, const struct big *steps, bool back, uint64_t *state)
{
	struct big other = { 0 };

	big_copy(&other, steps);
	if (back)
		big_add_product(&other, BIG_OF(1), 1);
	else
		big_subtract(&other, BIG_OF(1));
	const bool done = jump_to(jumper, &other, back, state);

	big_free(&other);
	return done;
}

bool
jump_cycle(struct jumper *jumper, struct big *cycle, bool *exact)
{
	struct big common = { 0 }, product = { 0 };

	big_set(cycle, 1);
	*exact = true;
	for (size_t i = 0; cycle->count > 0 && i < jumper->count; i++) {
		struct part *const part = &jumper->parts[i];

		part_find_cycle(part);
		big_copy(&common, cycle);
		big_gcd(&common, &part->cycle);
		big_copy(&product, cycle);
		big_times(&product, &part->cycle);
		big_divide(&product, &common, cycle);
		*exact &= factors_are_prime(&part->factors);
	}
	big_free(&common);
	big_free(&product);
	big_multiply(cycle, jumper->rounds.length);
	return cycle->count > 0 ||
	       fail(jumper->rounds.report,
	            "cannot find the cycle: the step's modulus is too hard to factor");
}

/* Whole cycles are added to the residue, so that it is past the tail. */
bool
jump_count(struct jumper *jumper, const struct numeral *steps, struct big *count)
{
	struct big cycle = { 0 };
	bool exact;

	if (numeral_expand(steps, NULL, count))
		return true;
	const bool done =
		jump_cycle(jumper, &cycle, &exact) &&
		(numeral_expand(steps, &cycle, count) ||
	         fail(jumper->rounds.report, "cannot jump: an exponent has over a million bits"));

	big_add_product(count, &cycle, jumper->lead + 1);
	big_free(&cycle);
	return done;
}

/* Gives the element that takes a part from a round to jumper->ahead. False if there is none. */
static bool
express_from(struct jumper *jumper, struct part *part, uint64_t round, uint64_t **element)
{
	const bool later = round > part->lead;
	const uint64_t gap = later ? round - part->lead : part->lead - round;

	part_read(part, jumper->ahead, jumper->behind);
	*element = rounds_words(part->rounds, part->size);
	if (!part_express(part, jumper->behind, *element, jumper->values))
		return false;
	part_raise(part, jumper->element, later ? part->back : part->forward, BIG_OF(gap));
	part->algebra->multiply(part, *element, *element, jumper->element);
	return true;
}

/* Looks for a target that is so many steps before the start of a round, from `round` on. */
static bool
find_on_cycle(struct jumper *jumper, const uint64_t *target, uint64_t early, uint64_t round,
              struct big *steps, bool *met)
{
	struct rounds *const rounds = &jumper->rounds;
	struct report *const report = rounds->report;
	uint64_t **const elements = rounds_array(rounds, jumper->count, sizeof *elements);

	words_copy(jumper->ahead, target, rounds->system->size);
	bool possible = rounds->system->run(rounds->system, jumper->ahead, early, NULL) &&
	                rounds_agree(rounds, jumper->ahead, rounds->samples);

	for (size_t i = 0; possible && i < jumper->count; i++)
		possible = express_from(jumper, &jumper->parts[i], round, &elements[i]);
	const enum distance_outcome outcome =
		possible ? distance_find(jumper->parts, elements, jumper->count, steps)
			 : DISTANCE_NONE;

	if (outcome == DISTANCE_NONE)
		return !report->failed;
	big_add_product(steps, BIG_OF(round), 1);
	big_multiply(steps, rounds->length);
	big_subtract(steps, BIG_OF(early));
	if (outcome == DISTANCE_FAR)
		return fail(
			report,
			"the target is not within 2^%zu steps; the cycle has too great a factor to "
			"search further",
			big_bits(steps) - 1);
	if (!jump_to(jumper, steps, false, jumper->ahead))
		return false;
	*met = words_equal(jumper->ahead, target, rounds->system->size);
	return true;
}

/*
 * The tail is walked, up to the end of a round. Past that, the target can only be at a place in a
 * round that has its cursors and constants; if there is none, the step is never run from it.
 */
bool
jump_distance(struct jumper *jumper, const uint64_t *target, struct big *steps, bool *met)
{
	const struct rounds *const rounds = &jumper->rounds;
	uint64_t tail, *walker;

	if (!jump_tail(jumper, &tail))
		return false;
	walker = rounds_words(&jumper->rounds, rounds->system->size);
	const uint64_t walked = (tail + rounds->length - 1) / rounds->length;

	words_copy(walker, jumper->start, rounds->system->size);
	for (uint64_t step = 0; step <= walked * rounds->length; meter_tick(step++)) {
		if ((*met = words_equal(walker, target, rounds->system->size))) {
			big_set(steps, step);
			return true;
		}
		if (!rounds_walk(rounds, walker, 1))
			return false;
	}
	for (uint64_t early = rounds->length; !*met && early-- > 0;)
		if ((rounds_agree(rounds, walker, target) &&
		     !find_on_cycle(jumper, target, early, walked + 1, steps, met)) ||
		    !rounds_walk(rounds, walker, 1))
			return false;
	return true;
}
