#include <inttypes.h>

#include "cli/step/answers.h"
#include "cli/step/steps.h"
#include "step/guard.h"
#include "step/orbit.h"

static const char *jump, *values, *printed, *count, *condition, *target, *list, *hex;

static const struct option options[] = {
	{ 'j', NULL, "jump, where the step is linear, in place of walking", .value = &jump },
	{ 'k', "STEPS", "print the point after so many steps (123, 1e18, 2^100, -1)",
	  .value = &count },
	{ 'u', "COND", "print the fewest steps until this C expression holds, or -1",
	  .value = &condition },
	{ 't', "CODE", "print the fewest steps to the state that CODE makes of the start, or -1",
	  .value = &target },
	{ 'l', NULL, "print the points without end; with -k, so many steps apart", .value = &list },
	{ 'v', NULL, "print a point as the values of its states", .value = &values },
	{ 'p', "EXPR", "print this C expression in place of a point", .value = &printed },
	{ 'x', NULL, "print points in hex", .value = &hex },
	{ 0 },
};

static const struct tool tool = {
	.name = "stepwalk",
	.usage = STEP_USAGE "[-jlx] [-v | -p EXPR] [-k STEPS] [-u COND | -t CODE] STEP STATE...",
	.about = "Follow the C statements STEP from their start to its cycle. "
		 "A STATE is x, x:BITS or x%MODULUS.",
	.options = options,
	.shared = step_options,
};

static bool
print_points(void *context, const uint64_t *points, size_t point_count)
{
	(void)context;
	cli_print_notes();
	for (size_t i = 0; i < point_count; i++) {
		cli_print_point(points[i], hex);
		output_byte(&cli.out, '\n');
	}
	output_commit(&cli.out);
	return true;
}

static void
print_shape(const struct stepper *stepper, uint64_t start)
{
	struct orbit_shape shape;

	cli_check(orbit_find_shape(stepper, start, &shape, &cli.report));
	output_format(&cli.out, "tail %" PRIu64 "\ncycle %" PRIu64 "\nroot ", shape.tail,
	              shape.cycle);
	(void)print_points(NULL, &shape.root, 1);
}

static void
print_distance(const struct stepper *stepper, uint64_t start)
{
	uint64_t steps;
	bool met;

	cli_check(orbit_search(stepper, start, &steps, &met, &cli.report));
	if (met)
		output_format(&cli.out, "%" PRIu64 "\n", steps);
	else
		output_text(&cli.out, "-1\n");
}

/* For up to 2^64 points, each as one number. This is the quickest way to walk. */
static void
answer_by_points(const struct stepper *stepper, const struct numeral *steps)
{
	uint64_t point;

	cli_check(orbit_start(stepper, &point, &cli.report) && guard_states(stepper, &cli.report));
	if (count)
		cli_check(orbit_advance(stepper, point, steps, &point, &cli.report) &&
		          print_points(NULL, &point, 1));
	else if (condition)
		print_distance(stepper, point);
	else if (list)
		orbit_list(stepper, point, print_points, NULL, &cli.report);
	else
		print_shape(stepper, point);
}

static void
check_options(void)
{
	if (!!(count || list) + !!condition + !!target > 1)
		cli_usage("-u and -t each go with none of -k, -l and the other");
	if (!!values + !!printed + !!(condition || target) > 1)
		cli_usage("give only one of -v, -p, -u and -t");
	if (jump && condition)
		cli_usage("-j cannot search for a condition; give the whole state with -t");
	if (jump && printed && !count && !list)
		cli_usage("with -j, -p needs -k or -l");
}

int
main(int argc, char **argv)
{
	const struct operands operands = cli_start(&tool, argc, argv);
	struct words words;

	check_options();
	const struct numeral steps = count ? cli_exponent(count, "-k", "") : numeral_of(1);
	struct stepper stepper =
		cli_load_step(operands, (struct step_request){ .walks = true,
	                                                       .condition = condition,
	                                                       .target = target,
	                                                       .printed = printed,
	                                                       .hex = hex });

	words_measure(&words, &stepper, &cli.report);
	if (words.bytes > WORDS_BYTES_MOST)
		cli_usage("the states take %" PRIu64 " bytes; the most is %d", words.bytes,
		          WORDS_BYTES_MOST);
	if (!jump && !condition && (count || !list))
		jump_note_arm(&stepper);
	if (words.numbered && !words.has_arrays && !jump && !values && !printed && !target &&
	    !(count && list)) {
		answer_by_points(&stepper, &steps);
	} else {
		cli_check(words_open(&words));
		cli_answer_step(&words, (struct step_question){ count || list ? &steps : NULL, list,
		                                                target, jump, values, printed });
		words_close(&words);
	}
	return cli_finish();
}
