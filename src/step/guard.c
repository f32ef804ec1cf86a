#include "step/guard.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/random.h"

enum {
	/* A space of up to this many points is sampled whole. */
	SAMPLES_MOST = 1 << 16,
	BLOCK = 1024,
};

/* The arrays within guard->halves. */
enum half { LOW, HIGH, TO_LOW, TO_HIGH, HALVES };

struct point_text
guard_point(const struct stepper *stepper, uint64_t point)
{
	struct point_text text;

	(void)snprintf(text.text, sizeof text.text, stepper->hex ? "0x%" PRIx64 : "%" PRIu64,
	               point);
	return text;
}

bool
guard_refuse_fault(const struct state *state, const char *from, struct report *report)
{
	return fail(report, "from point %s, the step takes the state %s outside %s", from,
	            state_quote(state).text, state_range(state).text);
}

bool
guard_refuse_read_back(const struct state *state, const char *point, struct report *report)
{
	return fail(report,
	            "point %s does not read back once it is set: the state %s is too narrow "
	            "for its range, or overlaps another",
	            point, state_quote(state).text);
}

bool
guard_refuse_hidden_state(struct report *report)
{
	return fail(report,
	            "the step gives different results for one point, so it depends on state "
	            "that is not listed; list all of it, and move any static variable out of "
	            "its function");
}

void
guard_note_unlisted(struct report *report)
{
	report_note(
		report, 0,
		"the step keeps changing variables that are not listed; the answer holds only if "
		"they never affect the states");
}

/* Zeros add nothing, so it does not matter how much of the heap has been in use. */
uint64_t
guard_fingerprint(const struct stepper *stepper)
{
	uint64_t hash = 0;

	for (size_t r = 0; r < STEP_REGIONS; r++) {
		const struct region region = stepper_region(stepper, r);

		for (size_t i = 0; i < region.size; i += 8) {
			const uint64_t word = region.size - i >= 8
			                              ? load_le(region.bytes + i, 8)
			                              : load_le(region.bytes + i, region.size - i);

			hash += word ? random_mix(random_mix(i + r + 1) ^ word) : 0;
		}
	}
	return hash;
}

static void
do_nothing(void)
{
}

bool
guard_is_proved(proof_function *prove, const uint64_t *words)
{
	return prove(words, do_nothing);
}

/*
 * Two states may overlap in any of their bits. So each state is tried with each of its bits set
 * alone, and then with its greatest value.
 */
static bool
guard_states(const struct stepper *stepper, struct report *report)
{
	const struct space *const space = stepper->space;

	for (size_t i = 0; i < space->count; i++) {
		const uint64_t last = state_last(&space->states[i]);

		for (unsigned bit = 0; bit <= 64; bit++) {
			const uint64_t point = space_point(
				space, i, bit < 64 ? min64(UINT64_C(1) << bit, last) : last);
			unsigned fault = 0;
			const uint64_t echo = stepper->echo(point, &fault);

			if (fault == 0 && echo == point)
				continue;
			return guard_refuse_read_back(fault ? &space->states[fault - 1]
			                                    : space_difference(space, point, echo),
			                              guard_point(stepper, point).text, report);
		}
	}
	return true;
}

static bool
refuse_least_fault(const struct stepper *stepper, struct report *report)
{
	uint32_t low[BLOCK], high[BLOCK], to_low[BLOCK], to_high[BLOCK];

	meter_start("finding the fault", stepper->last);
	for (uint64_t first = 0; first <= stepper->last; first += BLOCK) {
		const size_t count = min_size(stepper->last - first + 1, BLOCK);

		for (size_t i = 0; i < count; i++) {
			low[i] = (uint32_t)(first + i);
			high[i] = (uint32_t)(first >> 32);
		}
		meter_add(count);
		if (stepper->block(low, high, to_low, to_high, count) == 0)
			continue;
		for (size_t i = 0; i < count; i++) {
			const unsigned fault =
				stepper->block(low + i, high + i, to_low, to_high, 1);

			if (fault > 0)
				return guard_refuse_fault(&stepper->space->states[fault - 1],
				                          guard_point(stepper, first + i).text,
				                          report);
		}
	}
	return guard_refuse_hidden_state(report);
}

static uint32_t *
half_of(const struct guard *guard, enum half half)
{
	return guard->halves + half * guard->count;
}

/* A large space's samples are its first points, its last, and fixed random ones between. */
static uint64_t
sample_at(size_t index, uint64_t last)
{
	if (last < SAMPLES_MOST || index < BLOCK)
		return index;
	return index < 2 * BLOCK ? last - (index - BLOCK) : random_mix(index) % last;
}

/* Each is run alone, from the last to the first, so that any hidden state differs from before. */
static bool
agrees_backwards(void *job, unsigned worker)
{
	const struct guard *const guard = job;

	(void)worker;
	for (size_t i = guard->count; i-- > 0;) {
		uint32_t low, high = 0;

		if (guard->stepper->block(half_of(guard, LOW) + i, half_of(guard, HIGH) + i, &low,
		                          &high, 1) != 0 ||
		    low != half_of(guard, TO_LOW)[i] || high != half_of(guard, TO_HIGH)[i])
			return false;
	}
	return true;
}

/* The samples have just been run, so variables that the step only writes are as they were then. */
static bool
has_same_variables(void *job, unsigned worker)
{
	const struct guard *const guard = job;

	(void)worker;
	return guard_fingerprint(guard->stepper) == guard->fingerprint;
}

bool
guard_begin(struct guard *guard)
{
	const struct stepper *const stepper = guard->stepper;

	guard->count = min_size(stepper->last + 1, SAMPLES_MOST);
	if (!guard_states(stepper, guard->report))
		return false;
	guard->halves = memory_get(HALVES * guard->count, sizeof *guard->halves);
	for (size_t i = 0; i < guard->count; i++) {
		half_of(guard, LOW)[i] = (uint32_t)sample_at(i, stepper->last);
		half_of(guard, HIGH)[i] = (uint32_t)(sample_at(i, stepper->last) >> 32);
	}
	if (stepper->block(half_of(guard, LOW), half_of(guard, HIGH), half_of(guard, TO_LOW),
	                   half_of(guard, TO_HIGH), guard->count) != 0)
		return refuse_least_fault(stepper, guard->report);
	if (stepper->last > 0 && memcmp(half_of(guard, LOW), half_of(guard, TO_LOW),
	                                2 * guard->count * sizeof *guard->halves) == 0)
		report_note(guard->report, 0,
		            "the step seems to change nothing; if it computes the next state, "
		            "assign that, as in 'x = f(x)'");
	guard->compares = !guard_is_proved(stepper->prove, &(uint64_t){ 0 });
	if (!agrees_backwards(guard, 0))
		return guard_refuse_hidden_state(guard->report);
	guard->fingerprint = guard->compares ? guard_fingerprint(stepper) : 0;
	return true;
}

void
guard_free(struct guard *guard)
{
	memory_free(guard->halves);
}

bool
guard_run(struct guard *guard, worker_function *work, void *job, size_t size)
{
	return workers_run(guard->stepper->workers, work, job, size, guard->report) ||
	       (!guard->report->failed && refuse_least_fault(guard->stepper, guard->report));
}

bool
guard_stop(struct guard *guard)
{
	const unsigned workers = guard->stepper->workers;

	if (!workers_run(workers, agrees_backwards, guard, 0, guard->report))
		return guard_refuse_hidden_state(guard->report);
	if (guard->compares && !workers_run(workers, has_same_variables, guard, 0, guard->report)) {
		guard_note_unlisted(guard->report);
		guard->compares = false;
	}
	workers_stop();
	return !guard->report->failed;
}
