/* Points off the orbit may well crash the step, so only those of the walk are run again. */
#include "base/memory.h"
#include "step/guard.h"
#include "step/runner.h"

enum {
	REPLAYED_WORDS = 1 << 20,
	COUNTERS_MOST = 2, /* variables that may change with no note, if they are proved harmless */
};

struct replay {
	const struct runner *runner;
	enum reliance reliance;
	uint64_t *states; /* in the worker */
	size_t steps;
	bool fixed, owns_changing_memory, changes_unlisted;
};

/* The variables are first as the walk has left them, which may be far beyond these steps. */
static bool
run_forwards(void *context, unsigned worker)
{
	struct replay *const job = context;
	const struct runner *const runner = job->runner;
	const size_t size = runner->system.size;
	uint64_t *const states = job->states = runner_new_states(runner, job->steps + 1);

	(void)worker;
	job->owns_changing_memory = runner_owns_changed_memory(runner);
	snapshot_restore(&runner->at_start, runner->stepper);
	words_copy(states, runner->start, size);
	for (size_t i = 1; i <= job->steps; i++) {
		words_copy(states + i * size, states + (i - 1) * size, size);
		if (runner_run(runner, states + i * size, 1) > 0)
			job->steps = i - 1;
	}
	job->fixed = job->steps > 0 && words_equal(states, states + size, size);
	job->owns_changing_memory |= runner_owns_changed_memory(runner);
	return true;
}

static bool
agrees_backwards(const struct replay *job)
{
	const struct runner *const runner = job->runner;
	const size_t size = runner->system.size;

	for (size_t i = job->steps; i-- > 0;) {
		words_copy(runner->spare, job->states + i * size, size);
		if (runner_run(runner, runner->spare, 1) > 0 ||
		    !words_equal(runner->spare, job->states + (i + 1) * size, size))
			return false;
	}
	return true;
}

/* How many pieces of 8 bytes differ from a snapshot. */
static uint64_t
count_changes(const struct snapshot *snapshot, const struct stepper *stepper)
{
	uint64_t count = 0;

	for (size_t i = 0; i < STEP_REGIONS; i++) {
		const struct region saved = snapshot->regions[i], live = stepper_region(stepper, i);

		for (size_t at = 0; at < saved.size; at += 8)
			count += memcmp(live.bytes + at, saved.bytes + at,
			                min_size(saved.size - at, 8)) != 0;
	}
	return count;
}

/* Variables that the step only writes end a second pass backwards as they did the first. */
static bool
run_backwards(void *context, unsigned worker)
{
	struct replay *const job = context;
	const struct stepper *const stepper = job->runner->stepper;
	struct snapshot first = { 0 };

	(void)worker;
	bool agrees = agrees_backwards(job);

	if (agrees && job->reliance == ON_CYCLE) {
		snapshot_take(&first, stepper);
		agrees = agrees_backwards(job);
	}
	const uint64_t changes = count_changes(&first, stepper);

	job->changes_unlisted =
		changes > COUNTERS_MOST ||
		(changes > 0 && !guard_is_proved(stepper->prove, job->runner->start));
	snapshot_free(&first);
	memory_free(job->states);
	return agrees;
}

/* A crash on the way forwards is left for the walk itself to meet. */
bool
replay_check(struct runner *runner, uint64_t steps, enum reliance reliance)
{
	struct report *const report = runner->report;
	struct replay job = { runner, reliance,
		              .steps = min_size(steps,
		                                min_size(REPLAYED_MOST,
		                                         REPLAYED_WORDS / runner->system.size)) };

	if (!workers_run(1, run_forwards, &job, sizeof job, report))
		return !report->failed;
	if (!workers_run_copy(run_backwards, &job, sizeof job, report))
		return guard_refuse_hidden_state(report);
	if (job.owns_changing_memory && reliance > ON_CONDITION)
		return runner_refuse_owned_memory(runner);
	if (job.fixed && !runner->replayed)
		report_note(report, 0, "the start, %s, is a fixed point; -s sets another start",
		            runner->system.show(&runner->system, runner->start).text);
	if (job.changes_unlisted)
		guard_note_unlisted(report);
	runner->replayed = true;
	return true;
}
