#include "step/runner.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/random.h"
#include "step/guard.h"

void
snapshot_take(struct snapshot *snapshot, const struct stepper *stepper)
{
	for (size_t i = 0; i < STEP_REGIONS; i++) {
		const struct region region = stepper_region(stepper, i);

		memory_extend(&snapshot->regions[i].bytes, region.size);
		snapshot->regions[i].size = region.size;
		if (region.size > 0)
			memcpy(snapshot->regions[i].bytes, region.bytes, region.size);
	}
}

/* Some of a region's pages may be read-only, so only blocks that differ are written. */
void
snapshot_restore(const struct snapshot *snapshot, const struct stepper *stepper)
{
	enum { BLOCK = 1024 };

	for (size_t i = 0; i < STEP_REGIONS; i++) {
		const struct region live = stepper_region(stepper, i), saved = snapshot->regions[i];

		for (size_t at = 0, size; at < saved.size; at += size) {
			size = min_size(BLOCK - (uintptr_t)(live.bytes + at) % BLOCK,
			                saved.size - at);
			if (memcmp(live.bytes + at, saved.bytes + at, size) != 0)
				memcpy(live.bytes + at, saved.bytes + at, size);
		}
		if (live.size > saved.size)
			memset(live.bytes + saved.size, 0, live.size - saved.size);
	}
}

void
snapshot_free(struct snapshot *snapshot)
{
	for (size_t i = 0; i < STEP_REGIONS; i++)
		memory_free(snapshot->regions[i].bytes);
}

unsigned
runner_run(const struct runner *runner, uint64_t *state, uint64_t steps)
{
	unsigned fault = 0;

	(void)runner->stepper->words.run(state, steps, NULL, &fault);
	return fault;
}

uint64_t
runner_point(const struct runner *runner, const uint64_t *state)
{
	uint64_t point = 0;

	for (size_t i = runner->system.size; i-- > 0;)
		point = point * (runner->lasts[i] + 1) + state[i];
	return point;
}

void
runner_state(const struct runner *runner, uint64_t point, uint64_t *state)
{
	for (size_t i = 0; i < runner->system.size; i++) {
		const uint64_t values = runner->lasts[i] + 1;

		state[i] = values == 0 ? point : point % values;
		point = values == 0 ? 0 : point / values;
	}
}

static bool
run(const struct system *system, uint64_t *state, uint64_t steps, struct report *report)
{
	const struct runner *const runner = (const struct runner *)system;

	return runner_run(runner, state, steps) == 0 ||
	       (report && runner_refuse_fault(runner, state, report));
}

static struct quote
show(const struct system *system, const uint64_t *state)
{
	enum { WORD_ROOM = 32 };
	const struct runner *const runner = (const struct runner *)system;
	const size_t count = runner->numbered ? 1 : system->size;
	struct quote shown;
	size_t used = 0, i = 0;

	for (; i < count && used + WORD_ROOM < sizeof shown.text; i++)
		used += (size_t)snprintf(
			shown.text + used, WORD_ROOM, "%s ",
			guard_point(runner->stepper,
		                    runner->numbered ? runner_point(runner, state) : state[i])
				.text);
	(void)stpcpy(shown.text + used - 1, i < count ? " ..." : "");
	return shown;
}

/* The greatest value of a word of a state: of its elements' low runner, or of their high ones. */
static uint64_t
last_of(const struct runner *runner, size_t index, bool high)
{
	const struct state *const state = &runner->stepper->space->states[index];
	const uint64_t bits = runner->layouts[index].bits;

	if (state->kind == STATE_MODULO)
		return state->modulus - 1;
	return bits > 64 && !high ? UINT64_MAX : UINT64_MAX >> -bits % 64;
}

static uint64_t
words_in(struct value_type layout)
{
	return layout.count * ((layout.bits + 63) / 64);
}

void
runner_measure(struct runner *runner, const struct stepper *stepper, struct report *report)
{
	*runner = (struct runner){ { .run = run, .show = show },
		                   stepper,
		                   report,
		                   .numbered = true,
		                   .most_steps = UINT64_MAX };
	stepper->words.lay_out(runner->layouts);
	for (size_t i = 0; i < stepper->space->count; i++) {
		const struct state *const state = &stepper->space->states[i];
		struct value_type *const layout = &runner->layouts[i];

		if (state->kind != STATE_WHOLE)
			layout->bits = state->kind == STATE_BITS
			                       ? state->bits
			                       : highest_one(state_last(state) | 1) + 1;
		runner->bytes += layout->count * ((layout->bits + 7) / 8);
		runner->system.size += (size_t)words_in(*layout);
		for (uint64_t j = 0; runner->numbered && j < layout->count; j++)
			runner->numbered = layout->bits <= 64 &&
			                   space_extend(&runner->last, last_of(runner, i, false));
	}
}

uint64_t *
runner_new_states(const struct runner *runner, size_t count)
{
	return memory_get((uint64_t)count * runner->system.size, sizeof(uint64_t));
}

/* Reads the states as they are, for the start or the target. */
static bool
read_state(const struct runner *runner, uint64_t *words, const char *when)
{
	const struct state *const states = runner->stepper->space->states;
	const unsigned fault = runner->stepper->words.read(words);

	return fault == 0 ||
	       fail(runner->report, "%s, the state %s is outside %s", when,
	            state_quote(&states[fault - 1]).text, state_range(&states[fault - 1]).text);
}

/* The state that a word is part of. */
static const struct state *
state_of_word(const struct runner *runner, size_t word)
{
	size_t i = 0;

	for (uint64_t end = 0; (end += words_in(runner->layouts[i])) <= word;)
		i++;
	return &runner->stepper->space->states[i];
}

/* The first try has every word at its greatest. Overlapping states spoil each other's values. */
static bool
check_read_back(const struct runner *runner)
{
	enum { TRIES = 64 };
	const size_t size = runner->system.size;
	uint64_t *const set = runner_new_states(runner, 1), seed = 0;
	const struct state *spoiled = NULL;

	for (size_t try = 0; !spoiled && try < TRIES; try++) {
		for (size_t i = 0; i < size; i++)
			set[i] = try == 0 ? runner->lasts[i]
			                  : random_mix(++seed) %
			                            max64(runner->lasts[i] + 1, runner->lasts[i]);
		words_copy(runner->spare, set, size);
		const unsigned fault = runner_run(runner, runner->spare, 0);

		spoiled = fault > 0 ? &runner->stepper->space->states[fault - 1] : NULL;
		for (size_t i = 0; !spoiled && i < size; i++)
			spoiled = runner->spare[i] != set[i] ? state_of_word(runner, i) : NULL;
	}
	const bool sound =
		!spoiled ||
		guard_refuse_read_back(spoiled, show(&runner->system, set).text, runner->report);

	memory_free(set);
	snapshot_restore(&runner->at_start, runner->stepper);
	(void)runner_run(runner, runner->start, 0);
	return sound;
}

/* A hash of the first bytes at each address in the start that is outside the step's regions. */
static uint64_t
hash_foreign_memory(const struct runner *runner)
{
	const bool possible = runner->stepper->gets_memory || heap_has_overflowed();
	uint64_t hash = 0;

	for (size_t i = 0; possible && i < runner->system.size; i++) {
		const uint64_t address = runner->start[i];
		const uint8_t *bytes = system_bytes_at(address, 16);

		for (size_t r = 0; r < STEP_REGIONS; r++) {
			const struct region region = stepper_region(runner->stepper, r);

			bytes = address - (uintptr_t)region.bytes <= region.size ? NULL : bytes;
		}
		if (bytes)
			hash = random_mix(random_mix(hash ^ load_le(bytes, 8)) ^
			                  load_le(bytes + 8, 8));
	}
	return hash;
}

bool
runner_open(struct runner *runner)
{
	runner->system.lasts = runner->lasts = runner_new_states(runner, 3);
	runner->start = runner->lasts + runner->system.size;
	runner->spare = runner->start + runner->system.size;
	for (size_t i = 0, word = 0; i < runner->stepper->space->count; i++) {
		const uint64_t each = runner->layouts[i].bits > 64 ? 2 : 1;

		if (runner->layouts[i].count == 0)
			return fail(runner->report,
			            "the state %s is empty, or a pointer with a range",
			            state_quote(&runner->stepper->space->states[i]).text);
		for (uint64_t j = 0; j < runner->layouts[i].count * each; j++)
			runner->lasts[word++] = last_of(runner, i, j % each);
	}
	snapshot_take(&runner->at_start, runner->stepper);
	if (!read_state(runner, runner->start, "at the start"))
		return false;
	runner->foreign_hash = hash_foreign_memory(runner);
	return check_read_back(runner);
}

void
runner_close(struct runner *runner)
{
	memory_free(runner->lasts);
	snapshot_free(&runner->at_start);
}

bool
runner_refuse_fault(const struct runner *runner, const uint64_t *state, struct report *report)
{
	/* No run between two looks at the states is longer than this. */
	enum { STEPS_MOST = 1 << 24 };

	words_copy(runner->spare, state, runner->system.size);
	for (uint64_t i = 0; i < STEPS_MOST; i++) {
		const unsigned fault = runner_run(runner, runner->spare, 1);

		if (fault > 0)
			return guard_refuse_fault(&runner->stepper->space->states[fault - 1],
			                          show(&runner->system, runner->spare).text,
			                          report);
	}
	return guard_refuse_hidden_state(report);
}

bool
runner_owns_changed_memory(const struct runner *runner)
{
	const struct region saved = runner->at_start.regions[STEP_REGIONS - 1];
	bool points = false;

	for (size_t i = 0; saved.size > 0 && i < runner->system.size; i++)
		points |= heap_holds(runner->start[i]);
	(void)runner_run(runner, runner->start, 0);
	return hash_foreign_memory(runner) != runner->foreign_hash ||
	       (points &&
	        memcmp(heap_region().bytes + HEAP_BOOKKEEPING, saved.bytes + HEAP_BOOKKEEPING,
	               saved.size - HEAP_BOOKKEEPING) != 0);
}

bool
runner_refuse_owned_memory(const struct runner *runner)
{
	return fail(
		runner->report,
		"a state points to memory from malloc or new, which changes; in its place list its "
		"other members, and that memory as an array: for a vector g.v of 55 ints, "
		"'*(int(*)[55])g.v.data()'");
}

struct aiming {
	const struct runner *runner;
	uint64_t *from;
};

/* It runs in a worker, since the code may crash off the walk. */
static bool
leaves_state(void *context, unsigned worker)
{
	const struct aiming *const job = context;
	const struct runner *const runner = job->runner;

	(void)worker;
	(void)runner_run(runner, job->from, 0);
	runner->stepper->words.aim();
	return runner->stepper->words.read(runner->spare) == 0 &&
	       words_equal(runner->spare, job->from, runner->system.size);
}

/* The target may be the start. But code that leaves a very different state too has set nothing. */
bool
runner_aim(const struct runner *runner, uint64_t *target)
{
	const size_t size = runner->system.size;

	runner->stepper->words.aim();
	const bool sound =
		read_state(runner, target, "in the target") &&
		(!runner_owns_changed_memory(runner) || runner_refuse_owned_memory(runner));

	snapshot_restore(&runner->at_start, runner->stepper);
	if (!sound || !words_equal(target, runner->start, size))
		return sound;
	for (size_t i = 0; i < size; i++)
		target[i] = target[i] > 0 ? target[i] - 1 : min64(runner->lasts[i], 1);
	struct aiming job = { runner, target };
	const bool sets_nothing = workers_run_copy(leaves_state, &job, 0, runner->report);

	words_copy(target, runner->start, size);
	return !sets_nothing ||
	       fail(runner->report,
	            "the code of -t changes no state; assign the target, as in -t '%.*s = 12345', "
	            "or to find where a condition holds, give -u",
	            (int)min_size(runner->stepper->space->states->length, QUOTE_LIMIT),
	            runner->stepper->space->states->text);
}

/* Variables that are not listed are as at the start, and then after `times` steps. */
static bool
evaluate_after(const struct runner *runner, const uint64_t *state, unsigned times,
               struct value *value)
{
	snapshot_restore(&runner->at_start, runner->stepper);
	(void)runner_run(runner, runner->start, 0);
	for (; times > 0; times--) {
		words_copy(runner->spare, state, runner->system.size);
		if (!run(&runner->system, runner->spare, 1, runner->report))
			return false;
	}
	runner->stepper->words.evaluate(&value->layout, value->words);
	return true;
}

/* A variable that counts steps, or looks back more than one, differs if the step is run twice. */
bool
runner_evaluate(const struct runner *runner, const uint64_t *before, struct value *value)
{
	struct value again;
	const bool done = evaluate_after(runner, before, before ? 1 : 0, value) &&
	                  (!before ||
	                   (evaluate_after(runner, before, 2, &again) &&
	                    (words_equal(value->words, again.words, 2) ||
	                     fail(runner->report, "the printed expression depends on state that is "
	                                          "not listed; list all of it"))));

	snapshot_restore(&runner->at_start, runner->stepper);
	return done;
}
