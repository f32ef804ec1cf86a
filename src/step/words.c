#include "step/words.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/random.h"
#include "step/guard.h"

enum {
	READ_BACK = 64,
	/* The first steps that are run again, unless their words exceed REPLAYED_WORDS. */
	REPLAYED = 1024,
	REPLAYED_WORDS = 1 << 20,
};

void
snapshot_take(struct snapshot *snapshot, const struct words *words)
{
	for (size_t i = 0; i < VARIABLE_REGIONS; i++) {
		const struct region region = words->stepper->variables[i];

		if (!snapshot->regions[i])
			snapshot->regions[i] = memory_get(region.size, 1);
		if (region.size > 0)
			memcpy(snapshot->regions[i], region.bytes, region.size);
	}
}

/* Some of a region's pages may be read-only, so only blocks that differ are written. */
void
snapshot_restore(const struct snapshot *snapshot, const struct words *words)
{
	enum { BLOCK = 1024 };

	for (size_t i = 0; i < VARIABLE_REGIONS; i++) {
		const struct region region = words->stepper->variables[i];

		for (size_t at = 0, size; at < region.size; at += size) {
			size = min_size(BLOCK - (uintptr_t)(region.bytes + at) % BLOCK,
			                region.size - at);
			if (memcmp(region.bytes + at, snapshot->regions[i] + at, size) != 0)
				memcpy(region.bytes + at, snapshot->regions[i] + at, size);
		}
	}
}

void
snapshot_free(struct snapshot *snapshot)
{
	for (size_t i = 0; i < VARIABLE_REGIONS; i++)
		memory_free(snapshot->regions[i]);
}

/* Returns the fault. */
static unsigned
take_steps(const struct words *words, uint64_t *state, uint64_t count)
{
	unsigned fault = 0;

	(void)words->stepper->words.run(state, count, NULL, NULL, &fault);
	return fault;
}

static bool
run(const struct system *system, uint64_t *state, uint64_t steps, struct report *report)
{
	const struct words *const words = (const struct words *)system;

	return take_steps(words, state, steps) == 0 ||
	       (report && words_refuse_fault(words, state, report));
}

static struct quote
show(const struct system *system, const uint64_t *state)
{
	enum { WORD_ROOM = 32 };
	const bool hex = ((const struct words *)system)->stepper->hex;
	struct quote shown;
	size_t used = 0, i = 0;

	for (; i < system->size && used + WORD_ROOM < sizeof shown.text; i++)
		used += (size_t)snprintf(shown.text + used, WORD_ROOM,
		                         hex ? "0x%" PRIx64 " " : "%" PRIu64 " ", state[i]);
	(void)stpcpy(shown.text + used - 1, i < system->size ? " ..." : "");
	return shown;
}

/* The greatest value of a word of a state: of its elements' low words, or of their high ones. */
static uint64_t
last_of(const struct words *words, size_t index, bool high)
{
	const struct state *const state = &words->stepper->space->states[index];
	const uint64_t bits = words->layouts[index].bits;

	if (state->kind == STATE_MODULO)
		return state->modulus - 1;
	return bits > 64 && !high ? UINT64_MAX : UINT64_MAX >> -bits % 64;
}

void
words_measure(struct words *words, const struct stepper *stepper, struct report *report)
{
	uint64_t last = 0;

	*words = (struct words){ { .run = run, .show = show }, stepper, report, .numbered = true };
	stepper->words.lay_out(words->layouts);
	for (size_t i = 0; i < stepper->space->count; i++) {
		const struct state *const state = &stepper->space->states[i];
		struct value_type *const layout = &words->layouts[i];

		if (state->kind != STATE_WHOLE)
			layout->bits = state->kind == STATE_BITS
			                       ? state->bits
			                       : highest_one(state_last(state) | 1) + 1;
		words->has_arrays |= state->kind != STATE_WHOLE && layout->count != 1;
		words->bytes += layout->count * ((layout->bits + 7) / 8);
		words->system.size += (size_t)(layout->count * ((layout->bits + 63) / 64));
		for (uint64_t j = 0; words->numbered && j < layout->count; j++)
			words->numbered =
				layout->bits <= 64 && space_extend(&last, last_of(words, i, false));
	}
}

uint64_t *
words_new(const struct words *words, size_t count)
{
	return memory_get((uint64_t)count * words->system.size, sizeof(uint64_t));
}

static bool
refuse_range(const struct words *words, unsigned fault, const char *when, const char *point,
             struct report *report)
{
	const struct state *const state = &words->stepper->space->states[fault - 1];

	if (state->bits > 64)
		return fail(report, "%s%s, the state %s is outside %u bits", when, point,
		            state_quote(state).text, state->bits);
	return fail(report, "%s%s, the state %s is outside 0 to %" PRIu64, when, point,
	            state_quote(state).text, state_last(state));
}

bool
words_open(struct words *words)
{
	words->system.lasts = words->lasts = words_new(words, 3);
	words->start = words->lasts + words->system.size;
	words->spare = words->start + words->system.size;
	for (size_t i = 0, word = 0; i < words->stepper->space->count; i++) {
		const uint64_t each = words->layouts[i].bits > 64 ? 2 : 1;

		if (words->layouts[i].count == 0)
			return fail(words->report,
			            "the state %s is empty, or a pointer with a range",
			            state_quote(&words->stepper->space->states[i]).text);
		for (uint64_t j = 0; j < words->layouts[i].count * each; j++)
			words->lasts[word++] = last_of(words, i, j % each);
	}
	const unsigned fault = words->stepper->words.read(words->start);

	if (fault != 0 && !refuse_range(words, fault, "at the start", "", words->report))
		return false;
	snapshot_take(&words->at_start, words);
	return true;
}

void
words_close(struct words *words)
{
	memory_free(words->lasts);
	snapshot_free(&words->at_start);
}

bool
words_refuse_fault(const struct words *words, const uint64_t *state, struct report *report)
{
	/* No run between two looks at the states is longer than this. */
	enum { STEPS_MOST = 1 << 24 };

	words_copy(words->spare, state, words->system.size);
	for (uint64_t i = 0; i < STEPS_MOST; i++) {
		const unsigned fault = take_steps(words, words->spare, 1);

		if (fault > 0)
			return refuse_range(words, fault, "after the step from point ",
			                    show(&words->system, words->spare).text, report);
	}
	return guard_refuse_hidden_state(report);
}

/*
 * The first try has every word at its greatest. Overlapping states spoil each other's random
 * values.
 */
bool
words_guard_states(const struct words *words)
{
	const size_t size = words->system.size;
	uint64_t *const set = words_new(words, 1), seed = 0;
	bool same = true;

	for (size_t try = 0; same && try < READ_BACK; try++) {
		for (size_t i = 0; i < size; i++)
			set[i] = try == 0 ? words->lasts[i]
			                  : random_mix(++seed) %
			                            max64(words->lasts[i] + 1, words->lasts[i]);
		words_copy(words->spare, set, size);
		same = (take_steps(words, words->spare, 0) == 0 &&
		        words_equal(words->spare, set, size)) ||
		       fail(words->report,
		            "point %s does not read back once it is set: a state is too narrow for "
		            "its "
		            "range, or overlaps another",
		            show(&words->system, set).text);
	}
	memory_free(set);
	(void)take_steps(words, words->start, 0);
	return same;
}

static bool
agrees_backwards(const struct words *words, const uint64_t *states, size_t steps)
{
	const size_t size = words->system.size;

	for (size_t i = steps; i-- > 0;) {
		words_copy(words->spare, states + i * size, size);
		if (take_steps(words, words->spare, 1) > 0 ||
		    !words_equal(words->spare, states + (i + 1) * size, size))
			return guard_refuse_hidden_state(words->report);
	}
	return true;
}

/* Variables that the step only writes end a second pass backwards as they did the first. */
bool
words_guard_steps(const struct words *words, uint64_t steps, bool needs_cycle)
{
	const size_t size = words->system.size,
		     most = min_size(steps, min_size(REPLAYED, REPLAYED_WORDS / size));
	uint64_t *const states = words_new(words, most + 1);
	size_t taken = 0;

	snapshot_restore(&words->at_start, words);
	words_copy(states, words->start, size);
	for (; taken < most; taken++) {
		words_copy(states + (taken + 1) * size, states + taken * size, size);
		if (take_steps(words, states + (taken + 1) * size, 1) > 0)
			break;
	}
	bool agrees = agrees_backwards(words, states, taken);
	const uint64_t before = guard_fingerprint(words->stepper);

	agrees = agrees && agrees_backwards(words, states, taken);
	if (agrees && needs_cycle && guard_fingerprint(words->stepper) != before)
		guard_note_unlisted(words->report);
	snapshot_restore(&words->at_start, words);
	memory_free(states);
	return agrees;
}

bool
words_aim(const struct words *words, uint64_t *target)
{
	words->stepper->words.aim();
	const unsigned fault = words->stepper->words.read(target);

	snapshot_restore(&words->at_start, words);
	return fault == 0 || refuse_range(words, fault, "in the target", "", words->report);
}

/* Variables that are not listed are as at the start, and then after `times` steps. */
static bool
evaluate_after(const struct words *words, const uint64_t *state, unsigned times,
               struct value *value)
{
	snapshot_restore(&words->at_start, words);
	(void)take_steps(words, words->start, 0);
	for (; times > 0; times--) {
		words_copy(words->spare, state, words->system.size);
		if (!run(&words->system, words->spare, 1, words->report))
			return false;
	}
	words->stepper->words.evaluate(&value->layout, value->words);
	return true;
}

/* A variable that counts steps, or looks back more than one, differs if the step is run twice. */
bool
words_evaluate(const struct words *words, const uint64_t *before, struct value *value)
{
	struct value again;
	const bool done =
		evaluate_after(words, before, before ? 1 : 0, value) &&
		(!before || (evaluate_after(words, before, 2, &again) &&
	                     (words_equal(value->words, again.words, 2) ||
	                      fail(words->report, "the printed expression depends on state that is "
	                                          "not listed; list all of it"))));

	snapshot_restore(&words->at_start, words);
	return done;
}
