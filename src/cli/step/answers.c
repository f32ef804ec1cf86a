#include "cli/step/answers.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/meter.h"
#include "cli/messages.h"
#include "cli/step/steps.h"
#include "step/cc/tmpdir.h"
#include "step/orbit.h"
#include "step/workers.h"

enum {
	/* A shorter stride is quicker to walk than to jump, and its lines are not worth a write
	   each. */
	LONG_STRIDE = 1 << 14,
	/* A walk is this old when it is tried as a jump, which then has so long. */
	SLOW_MILLISECONDS = 2000,
	TRIAL_SECONDS_MOST = 10,
	/* The most steps that are walked only for a note. */
	NOTE_STEPS_MOST = 1 << 28,
};

/* The most steps that -j walks in place of a jump that may be wrong. */
#define DOUBTFUL_STEPS_MOST (UINT64_C(1) << 32)

static struct runner *runner;
static struct step_question asked;
static struct jumper *jumper; /* if it jumps */
static enum branch_verdict verdict;
static uint64_t *state;

/* A walk that fails with no error has been too long for -j. */
static void
check_walk(bool done)
{
	static const char *const causes[] = {
		[BRANCHES_UNSETTLED] = "the step has a comparison that may be a rare special case",
		[BRANCHES_SPECIAL] = "the step has a special case, where it is not linear",
		[BRANCHES_UNREPORTED] = "the step cannot be built again to look for special cases",
	};

	if (!done && !cli.report.failed)
		cli_fail("cannot jump: %s, and a walk of 2^32 steps does not answer; -J jumps "
		         "regardless, which is right only if the walk meets no such case",
		         causes[verdict]);
	cli_check(done);
}

/* Unless it is at the start, the state is one step short of the point to print. */
static void
print_state(bool at_start)
{
	struct value value;

	if (asked.evaluates)
		cli_check(runner_evaluate(runner, at_start ? NULL : state, &value));
	if (!at_start)
		cli_check(runner->system.run(&runner->system, state, 1, &cli.report));
	cli_print_notes();
	if (asked.evaluates)
		cli_print_value(&value, runner->stepper->hex);
	else
		cli_print_state(runner, state, asked.as_values);
}

/* Prints the point after the steps; or for a list, the start and the point after each stride. */
static void
print_points(void)
{
	const struct numeral *const steps = asked.steps;
	const bool is_long = !numeral_is_natural(steps) || steps->size >= LONG_STRIDE;
	struct big stride = { 0 }, total = { 0 };

	if (jumper)
		cli_check(jump_count(jumper, steps, &stride));
	else if (asked.lists && !asked.jumps)
		cli_check(replay_check(runner, UINT64_MAX, ON_STEPS));
	meter_start("walking", 0);
	for (bool first = asked.lists;; first = false) {
		const bool stays = first || (!is_long && steps->size == 0);

		if (!stays && jumper && is_long) {
			big_add_product(&total, &stride, 1);
			cli_check(jump_short_of(jumper, &total, steps->negative, state));
		} else if (!stays && (is_long || steps->size > 1 || !asked.lists)) {
			check_walk(
				orbit_approach(runner, state, steps, !asked.lists && !asked.jumps));
		}
		print_state(stays);
		if (!asked.lists)
			break;
		if (is_long)
			output_flush(&cli.out);
	}
	big_free(&stride);
	big_free(&total);
}

static bool
find_distance(struct big *steps, bool *met)
{
	uint64_t walked = 0;

	if (jumper)
		return jump_distance(jumper, state, steps, met);
	const bool done = asked.aims ? orbit_distance(runner, state, &walked, met)
	                             : matches_find_first(runner, &walked, met);

	big_set(steps, walked);
	return done;
}

struct joining {
	uint64_t after; /* steps from the target */
	uint64_t steps; /* from the start, or UINT64_MAX if there are more */
};

/* It runs in a worker, since the step may crash from the target. */
static bool
find_joining(void *context, unsigned worker)
{
	struct joining *const job = context;
	struct big steps = { 0 };
	bool met = false;

	(void)worker;
	supervise_silence();
	runner->most_steps = NOTE_STEPS_MOST;
	runner->on_progress = NULL;
	if (runner_run(runner, state, job->after) > 0 || !find_distance(&steps, &met))
		return false;
	job->steps = steps.count > 1 ? UINT64_MAX : big_word(&steps, 0);
	return met;
}

/* A seed may have bits that the step ignores, and so be off the walk by those alone. */
static void
note_joining(void)
{
	struct joining job = { .after = 1 };

	while (!workers_run_copy(find_joining, &job, sizeof job, &(struct report){ 0 })) {
		if (job.after > 1)
			return;
		job.after = 64;
	}
	report_note(
		&cli.report, 0,
		"the walk never comes to the target, but the target's walk joins it: step %" PRIu64
		" of that is %s %" PRIu64 " of this",
		job.after, job.steps == UINT64_MAX ? "past step" : "step", job.steps);
}

static void
print_distance(void)
{
	struct big steps = { 0 };
	bool met;

	check_walk(find_distance(&steps, &met));
	if (met)
		output_big(&cli.out, &steps);
	output_text(&cli.out, met ? "\n" : "-1\n");
	big_free(&steps);
	if (!met && asked.aims)
		note_joining();
}

static void
print_match(uint64_t steps, const uint64_t *at)
{
	static struct snapshot before;
	struct value value;

	cli_print_notes();
	output_number(&cli.out, steps);
	output_byte(&cli.out, asked.evaluates || asked.as_values ? '\t' : '\n');
	if (asked.evaluates) {
		snapshot_take(&before, runner->stepper);
		runner->stepper->words.evaluate(&value.layout, value.words);
		snapshot_restore(&before, runner->stepper);
		cli_print_value(&value, runner->stepper->hex);
	} else if (asked.as_values) {
		cli_print_state(runner, at, true);
	}
	output_commit(&cli.out);
}

/* The number may be too long for a report. */
static _Noreturn void
refuse_cycle(const struct big *multiple)
{
	struct output error;

	output_open(&error, STDERR_FILENO, &cli.report);
	meter_hide();
	output_format(&error, "%s: cannot find the cycle, for want of factors; it divides ",
	              cli.name);
	output_big(&error, multiple);
	output_byte(&error, '\n');
	output_close(&error);
	cli.ending = true;
	exit(EXIT_FAILURE);
}

/* An expression may read what the last step set, so it needs the point before the root. */
static void
print_root(const struct orbit_shape *shape)
{
	const struct numeral lap = numeral_of(shape->cycle);

	runner_state(runner, shape->root, state);
	if (asked.evaluates)
		cli_check(orbit_approach(runner, state, &lap, false));
	output_text(&cli.out, "root ");
	print_state(!asked.evaluates);
}

static void
print_shape(void)
{
	struct orbit_shape shape = { 0 };
	struct big cycle = { 0 };
	bool exact = true;

	if (jumper) {
		cli_check(jump_tail(jumper, &shape.tail) && jump_cycle(jumper, &cycle, &exact));
	} else {
		check_walk(orbit_find_shape(runner, &shape));
		big_set(&cycle, shape.cycle);
	}
	if (!exact)
		refuse_cycle(&cycle);
	output_format(&cli.out, "tail %" PRIu64 "\ncycle ", shape.tail);
	output_big(&cli.out, &cycle);
	output_byte(&cli.out, '\n');
	big_free(&cycle);
	if (runner->numbered && !asked.jumps)
		print_root(&shape);
}

/* The bits of a floating number are not linear, though its value may be. */
static _Noreturn void
refuse_jump(void)
{
	const struct space *const space = runner->stepper->space;

	for (size_t i = 0; i < space->count; i++) {
		if (space->states[i].kind == STATE_WHOLE &&
		    runner->layouts[i].kind == VALUE_FLOATING) {
			cli.report.failed = false;
			cli_fail("cannot jump: the state %s is floating; if it holds whole "
			         "numbers, give their range, as in 'x%%2147483647'",
			         state_quote(&space->states[i]).text);
		}
	}
	cli_exit_failed();
}

/* Leaves `jumper` NULL if a jump may be wrong, so that the answer is walked. */
static void
prepare_jump(void)
{
	cli_check(replay_check(runner, UINT64_MAX, ON_CYCLE));
	if (!(jumper = jump_learn(&runner->system, runner->start, &cli.report)))
		refuse_jump();
	if (!asked.trusts && probe_plan(jumper).rounds > 0)
		verdict = cli_judge_branches(runner, jumper);
	if (verdict == BRANCHES_SETTLED)
		return;
	jump_free(jumper);
	jumper = NULL;
	snapshot_restore(&runner->at_start, runner->stepper);
	if (!runner->numbered || runner->last >= DOUBTFUL_STEPS_MOST)
		runner->most_steps = DOUBTFUL_STEPS_MOST;
}

static void
answer(void)
{
	if (asked.lists && runner->stepper->condition)
		cli_check(matches_list(runner, print_match));
	else if (asked.steps)
		print_points();
	else if (asked.aims || runner->stepper->condition)
		print_distance();
	else
		print_shape();
}

/* Learning a step runs it off its walk, where it may crash or never end, so a worker does that. */
static bool
answers_by_jumping(void *context, unsigned worker)
{
	(void)context, (void)worker;
	supervise_silence();
	(void)alarm(TRIAL_SECONDS_MOST);
	effort.walked = 0;
	asked.jumps = true;
	asked.lists = false;
	prepare_jump();
	if (jumper)
		answer();
	return jumper != NULL;
}

static uint64_t slow_from;

/* The worker's folder is made here, so that it is removed even if the worker is ended. */
static void
suggest_jump_if_slow(void)
{
	struct report ignored = { 0 };

	if (meter_milliseconds(CLOCK_MONOTONIC) < slow_from)
		return;
	runner->on_progress = NULL;
	if (tmpdir_open(&ignored) && workers_run_copy(answers_by_jumping, runner, 0, &ignored))
		report_note(&cli.report, 0, "the step is linear, so -j would answer at once");
	tmpdir_close();
	cli_print_notes();
}

void
cli_answer_step(struct runner *open_runner, struct step_question question)
{
	runner = open_runner;
	asked = question;
	state = runner_new_states(runner, 1);
	words_copy(state, runner->start, runner->system.size);
	if (asked.aims)
		cli_check(runner_aim(runner, state));
	if (asked.jumps)
		prepare_jump();
	slow_from = meter_milliseconds(CLOCK_MONOTONIC) + SLOW_MILLISECONDS;
	if (!asked.jumps && !runner->stepper->condition)
		runner->on_progress = suggest_jump_if_slow;
	answer();
	if (jumper)
		jump_free(jumper);
	memory_free(state);
}
