#include <inttypes.h>

#include "cli/steps.h"
#include "step/guard.h"
#include "step/orbit.h"

static const char *count, *condition, *list, *hex;

static const struct option options[] = {
	{ 'k', "STEPS", "print the point after so many steps (123, 1e18, 2^100, -1)",
	  .value = &count },
	{ 'u', "COND", "print the fewest steps until this C expression holds, or -1",
	  .value = &condition },
	{ 'l', NULL, "print the points, without end", .value = &list },
	{ 'x', NULL, "print points in hex", .value = &hex },
	{ 0 },
};

static const struct tool tool = {
	.name = "stepwalk",
	.usage = STEP_USAGE "[-x] [-k STEPS | -u COND | -l] STEP STATE...",
	.about = "Follow the C statements STEP from their start to its cycle. "
		 "A STATE is x, x:BITS or x%MODULUS.",
	.options = options,
	.traits = RUNS_STEP,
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
	return !cli.out.failed;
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

int
main(int argc, char **argv)
{
	const struct operands operands = cli_start(&tool, argc, argv);
	uint64_t point;

	if (!!count + !!condition + !!list > 1)
		cli_usage("give only one of -k, -u and -l");
	const struct numeral steps = count ? cli_exponent(count, "-k", "") : numeral_of(0);
	const struct stepper stepper = cli_load_step(
		operands,
		(struct step_request){ 64, .walks = true, .condition = condition, .hex = hex });

	cli_check(orbit_start(&stepper, &point, &cli.report) &&
	          guard_states(&stepper, &cli.report));
	if (count)
		cli_check(orbit_advance(&stepper, point, &steps, &point, &cli.report) &&
		          print_points(NULL, &point, 1));
	else if (condition)
		print_distance(&stepper, point);
	else if (list)
		orbit_list(&stepper, point, print_points, NULL, &cli.report);
	else
		print_shape(&stepper, point);
	return cli_finish();
}
