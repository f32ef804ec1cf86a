#include <inttypes.h>

#include "cli/step/answers.h"
#include "cli/step/steps.h"

static const char *jump, *trust, *values, *printed, *count, *condition, *target, *list, *hex;

static const struct option options[] = {
	{ 'j', "jump", NULL, "jump, where the step is linear, in place of walking",
	  .value = &jump },
	{ 'J', "force-jump", NULL, "jump even if the step may have a rare special case",
	  .value = &trust },
	{ 'k', "steps", "STEPS", "print the point after so many steps (123, 1e18, 2^100, -1)",
	  .value = &count },
	{ 'u', "until", "COND", "print the fewest steps until this C expression holds, or -1",
	  .value = &condition },
	{ 't', "target", "CODE",
	  "print the fewest steps to the state that CODE makes of the start, or -1",
	  .value = &target },
	{ 'l', "list", NULL,
	  "print the points without end; with -k, so many steps apart; with -u, the steps to each "
	  "point where it holds",
	  .value = &list },
	{ 'v', "values", NULL, "print a point as the values of its states", .value = &values },
	{ 'p', "print", "EXPR", "print this C expression in place of a point", .value = &printed },
	{ 'x', "hex", NULL, "print points in hex", .value = &hex },
	{ 0 },
};

static const struct tool tool = {
	.name = "stepwalk",
	.usage = "[option...] [-v | -p EXPR] [-k STEPS] [-u COND | -t CODE] STEP STATE...",
	.about = "Follow the C statements STEP from their start to its cycle.",
	.options = options,
	.shared = step_options,
};

static void
check_options(void)
{
	if (!!count + !!condition + !!target > 1)
		cli_usage("give only one of -k, -u and -t");
	if (list && target)
		cli_usage("-l does not go with -t, which has one answer");
	if (!!values + !!printed + ((condition && !list) || target) > 1)
		cli_usage("give only one of -v, -p, -u and -t; but with -l, -u may have -v or -p");
	if ((jump || trust) && condition)
		cli_usage("-j cannot search for a condition; give the whole state with -t");
	if ((jump || trust) && printed && !count && !list)
		cli_usage("with -j, -p needs -k or -l");
}

int
main(int argc, char **argv)
{
	const struct operands operands = cli_start(&tool, argc, argv);
	struct runner runner;

	check_options();
	const struct numeral steps = count ? cli_exponent(count, "-k", "") : numeral_of(1);
	const struct step_question question = {
		count || list ? &steps : NULL, list, target, jump || trust, trust, values, printed
	};
	const struct stepper stepper = cli_load_step(
		operands, (struct step_request){ .walks = true,
	                                         .rooted = !question.steps && !condition &&
	                                                   !target && !question.jumps,
	                                         .condition = condition,
	                                         .target = target,
	                                         .printed = printed,
	                                         .hex = hex });

	runner_measure(&runner, &stepper, &cli.report);
	if (runner.bytes > STATE_BYTES_MOST)
		cli_usage("the states take %" PRIu64 " bytes; the most is %d", runner.bytes,
		          STATE_BYTES_MOST);
	cli_check(runner_open(&runner));
	cli_answer_step(&runner, question);
	runner_close(&runner);
	return cli_finish();
}
