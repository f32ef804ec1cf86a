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

/* The arrays within samples->halves. */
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
guard_refuse_fault(const struct stepper *stepper, uint64_t point, unsigned fault,
                   struct report *report)
{
	const struct state *const state = &stepper->space->states[fault - 1];

	return fail(report, "from point %s, the step takes the state %s outside 0 to %" PRIu64,
	            guard_point(stepper, point).text, state_quote(state).text, state_last(state));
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
guard_note_unchanged(struct report *report)
{
	report_note(report, 0,
	            "the step seems to change nothing; if it computes the next state, "
	            "assign that, as in 'x = f(x)'");
}

/*
 * Two states may overlap in any of their bits. So each state is tried with each of its bits set
 * alone, and then with its greatest value.
 */
bool
guard_states(const struct stepper *stepper, struct report *report)
{
	const struct space *const space = stepper->space;

	for (size_t i = 0; i < space->count; i++) {
		const uint64_t last = state_last(&space->states[i]);

		for (unsigned bit = 0; bit <= 64; bit++) {
			const uint64_t point = space_point(
				space, i, bit < 64 ? min64(UINT64_C(1) << bit, last) : last);
			unsigned fault = 0;
			const uint64_t echo = stepper->echo(&point, &fault);

			if (fault == 0 && echo == point)
				continue;
			return fail(
				report,
				"point %s does not read back once it is set: the state %s is too "
				"narrow for its range, or overlaps another",
				guard_point(stepper, point).text,
				state_quote(fault ? &space->states[fault - 1]
			                          : space_difference(space, point, echo))
					.text);
		}
	}
	return true;
}

bool
guard_refuse_least_fault(const struct stepper *stepper, struct report *report)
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
		if (stepper->blocks[0](low, high, to_low, to_high, count) == 0)
			continue;
		for (size_t i = 0; i < count; i++) {
			const unsigned fault =
				stepper->blocks[0](low + i, high + i, to_low, to_high, 1);

			if (fault > 0)
				return guard_refuse_fault(stepper, first + i, fault, report);
		}
	}
	return guard_refuse_hidden_state(report);
}

static uint32_t *
half_of(const struct samples *samples, enum half half)
{
	return samples->halves + half * samples->count;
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
agree_backwards(const struct samples *samples, const struct stepper *stepper, struct report *report)
{
	for (size_t i = samples->count; i-- > 0;) {
		uint32_t low, high = 0;

		if (stepper->blocks[0](half_of(samples, LOW) + i, half_of(samples, HIGH) + i, &low,
		                       &high, 1) != 0 ||
		    low != half_of(samples, TO_LOW)[i] || high != half_of(samples, TO_HIGH)[i])
			return guard_refuse_hidden_state(report);
	}
	return true;
}

bool
guard_begin(struct samples *samples, const struct stepper *stepper, struct report *report)
{
	samples->count = min_size(stepper->last + 1, SAMPLES_MOST);
	samples->halves = memory_get(HALVES * samples->count, sizeof *samples->halves, report);
	if (!samples->halves)
		return false;
	for (size_t i = 0; i < samples->count; i++) {
		half_of(samples, LOW)[i] = (uint32_t)sample_at(i, stepper->last);
		half_of(samples, HIGH)[i] = (uint32_t)(sample_at(i, stepper->last) >> 32);
	}
	if (stepper->blocks[0](half_of(samples, LOW), half_of(samples, HIGH),
	                       half_of(samples, TO_LOW), half_of(samples, TO_HIGH),
	                       samples->count) != 0)
		return guard_refuse_least_fault(stepper, report);
	if (stepper->last > 0 && memcmp(half_of(samples, LOW), half_of(samples, TO_LOW),
	                                2 * samples->count * sizeof *samples->halves) == 0)
		guard_note_unchanged(report);
	return agree_backwards(samples, stepper, report);
}

bool
guard_end(struct samples *samples, const struct stepper *stepper, struct report *report)
{
	const bool agreed = agree_backwards(samples, stepper, report);

	memory_free(samples->halves);
	*samples = (struct samples){ 0 };
	return agreed;
}
