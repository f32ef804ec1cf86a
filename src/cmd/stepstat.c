#include "base/memory.h"
#include "cli/shapes.h"
#include "cli/step/steps.h"
#include "step/survey/survey.h"

static const char *format, *keys, *cycles, *hex;

static const struct option options[] = {
	{ 't', "to", "FORMAT", "print one object: json", .value = &format },
	{ 'k', "keys", "KEYS", "print only these values, named between commas: ",
	  .choices = shape_key_of_steps, .value = &keys, .joiner = "," },
	{ 'c', "cycles", NULL, "print a row a cycle: root, cycle", .value = &cycles },
	{ 'x', "hex", NULL, "print points in hex", .value = &hex },
	{ 0 },
};

static const struct tool tool = {
	.name = "stepstat",
	.usage = "[option...] [-t json | -k KEYS | -c] STEP STATE...",
	.about = "Find every cycle of the C statements STEP, with no table.",
	.options = options,
	.shared = step_options,
};

static void
print_cycles(const struct survey *survey)
{
	output_text(&cli.out, "root\tcycle\n");
	for (uint64_t i = 0; i < survey->shape.cycle_count; i++) {
		cli_print_point(survey->cycles[i].root, hex);
		output_byte(&cli.out, '\t');
		output_number(&cli.out, survey->cycles[i].length);
		output_byte(&cli.out, '\n');
	}
}

static size_t
count_keys(const struct shape_choice *choice, const char *name)
{
	size_t count = 0;

	for (size_t i = 0; i < choice->key_count; i++)
		count += strcmp(shape_key(choice->keys[i]), name) == 0;
	return count;
}

/* A survey is the quickest way to a sure answer, but it does not show where two points meet. */
static void
find_if_permutation(struct survey *survey, struct guard *guard)
{
	const struct stepper *const stepper = guard->stepper;
	struct point_pair collision = collision_sample(stepper);

	if (!collision.found)
		cli_check(survey_take(survey, guard, SURVEY_PERMUTATION));
	if (!collision.found && survey->shape.cyclic <= stepper->last &&
	    stepper->last <= UINT32_MAX && memory_covers(stepper->last / 4))
		cli_check(collision_find_first(&collision, guard));
	if (collision.found && collision.points[0] == collision.points[1])
		cli_check(guard_refuse_hidden_state(&cli.report));
	if (collision.found)
		report_note(&cli.report, 0, "the points %s and %s both lead to %s",
		            guard_point(stepper, collision.points[0]).text,
		            guard_point(stepper, collision.points[1]).text,
		            guard_point(stepper, collision.successor).text);
}

int
main(int argc, char **argv)
{
	const struct operands operands = cli_start(&tool, argc, argv);

	if (!!format + !!keys + !!cycles > 1)
		cli_usage("give only one of -t, -k and -c");
	struct shape_choice choice = cli_choose_shape(format, keys, true);
	const size_t images = count_keys(&choice, "image"),
		     permutations = count_keys(&choice, "permutation");
	const bool needs_cycles =
		!keys || images + permutations + count_keys(&choice, "points") < choice.key_count;
	const struct stepper stepper = cli_load_step(
		operands,
		(struct step_request){ .most_bits = images > 0 ? 32 : SURVEY_BITS_MOST,
	                               .larger_tool = images > 0 ? "another key" : "stepwalk",
	                               .hex = hex });
	struct guard guard = { .stepper = &stepper, .report = &cli.report };
	struct survey survey = { .shape.points = stepper.last + 1 };

	cli_check(guard_begin(&guard));
	cli_print_notes();
	if (needs_cycles)
		cli_check(survey_take(&survey, &guard, cycles ? SURVEY_LIST : SURVEY_SUMMARY));
	else if (permutations > 0)
		find_if_permutation(&survey, &guard);
	if (images > 0)
		cli_check(image_count(&survey.shape.image, &guard));
	guard_free(&guard);
	if (cycles)
		print_cycles(&survey);
	else
		cli_print_shape(&choice, &survey.shape, "-");
	shape_printer_free(&choice.printer);
	survey_free(&survey);
	return cli_finish();
}
