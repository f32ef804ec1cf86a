#include "cli/step/answers.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/meter.h"
#include "cli/messages.h"
#include "cli/step/steps.h"
#include "linear/jump.h"
#include "step/guard.h"
#include "step/words_orbit.h"

/* A shorter stride is quicker to walk than to jump, and its lines are not worth a write each. */
enum { LONG_STRIDE = 1 << 14 };

static const struct words *words;
static struct step_question asked;
static struct jumper *jumper; /* with -j */
static uint64_t *state;

static void
print_state(bool at_start)
{
	struct value value;

	if (asked.evaluates)
		cli_check(words_evaluate(words, at_start ? NULL : state, &value));
	if (!at_start)
		cli_check(words->system.run(&words->system, state, 1, &cli.report));
	cli_print_notes();
	if (asked.evaluates)
		cli_print_value(&value, words->stepper->hex);
	else
		cli_print_state(words, state, asked.as_values);
}

/* The last step is always a real one, so this stops one short of `total`, which is not 0. */
static void
jump_short_of(const struct big *total)
{
	struct big steps = { 0 };

	big_copy(&steps, total);
	big_add_product(&steps, BIG_OF(1), asked.steps->negative);
	if (!asked.steps->negative)
		big_subtract(&steps, BIG_OF(1));
	cli_check(jump_to(jumper, &steps, asked.steps->negative, state));
	big_free(&steps);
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
	else if (asked.lists)
		cli_check(words_guard_steps(words, UINT64_MAX, false));
	meter_start("walking", 0);
	for (bool first = asked.lists;; first = false) {
		const bool stays = first || (!is_long && steps->size == 0);

		if (!stays && jumper && is_long) {
			big_add_product(&total, &stride, 1);
			jump_short_of(&total);
		} else if (!stays && (is_long || steps->size > 1 || !asked.lists)) {
			cli_check(words_approach(words, state, steps, !asked.lists && !jumper));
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

static void
print_distance(void)
{
	struct big steps = { 0 };
	uint64_t walked;
	bool met;

	if (jumper) {
		cli_check(jump_distance(jumper, state, &steps, &met));
	} else {
		cli_check(words_search(words, asked.aims ? state : NULL, &walked, &met));
		big_set(&steps, walked);
	}
	if (met)
		output_big(&cli.out, &steps);
	output_text(&cli.out, met ? "\n" : "-1\n");
	big_free(&steps);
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

static void
print_shape(void)
{
	const bool rooted = words->numbered && !jumper;
	struct big cycle = { 0 };
	uint64_t tail, walked;
	bool exact = true;

	if (jumper) {
		cli_check(jump_tail(jumper, &tail) && jump_cycle(jumper, &cycle, &exact));
	} else {
		cli_check(words_find_shape(words, &tail, &walked, rooted ? state : NULL));
		big_set(&cycle, walked);
	}
	if (!exact)
		refuse_cycle(&cycle);
	if (tail == 0 && big_is(&cycle, 1))
		guard_note_fixed_start(words->system.show(&words->system, words->start).text,
		                       &cli.report);
	output_format(&cli.out, "tail %" PRIu64 "\ncycle ", tail);
	output_big(&cli.out, &cycle);
	output_text(&cli.out, rooted ? "\nroot " : "\n");
	if (rooted)
		print_state(false);
	big_free(&cycle);
}

void
cli_answer_step(const struct words *open_words, struct step_question question)
{
	words = open_words;
	asked = question;
	state = words_new(words, 1);
	cli_check(words_guard_states(words));
	words_copy(state, words->start, words->system.size);
	if (asked.aims)
		cli_check(words_aim(words, state));
	if (asked.jumps)
		cli_check(words_guard_steps(words, UINT64_MAX, true) &&
		          (jumper = jump_learn(&words->system, words->start, &cli.report)));
	if (asked.steps)
		print_points();
	else if (asked.aims || words->stepper->condition)
		print_distance();
	else
		print_shape();
	if (jumper)
		jump_free(jumper);
	memory_free(state);
}
