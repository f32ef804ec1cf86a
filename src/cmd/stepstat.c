#include "cli/shapes.h"
#include "cli/step/steps.h"
#include "step/survey/survey.h"

static const char *format, *keys, *cycles, *hex;

static const struct option options[] = {
	{ 't', "FORMAT", "print one object: json", .value = &format },
	{ 'k', "KEYS", "print only these values, named between commas: ",
	  .choices = shape_key_of_cycles, .value = &keys, .joiner = "," },
	{ 'c', NULL, "print a row a cycle: root, cycle", .value = &cycles },
	{ 'x', NULL, "print points in hex", .value = &hex },
	{ 0 },
};

static const struct tool tool = {
	.name = "stepstat",
	.usage = STEP_USAGE "[-x] [-t json | -k KEYS | -c] STEP STATE...",
	.about = "Find every cycle of the C statements STEP, with no table. "
		 "A STATE is x, x:BITS or x%MODULUS.",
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

int
main(int argc, char **argv)
{
	const struct operands operands = cli_start(&tool, argc, argv);

	if (!!format + !!keys + !!cycles > 1)
		cli_usage("give only one of -t, -k and -c");
	struct shape_choice choice = cli_choose_shape(format, keys, true);
	const struct stepper stepper =
		cli_load_step(operands, (struct step_request){ .most_bits = SURVEY_BITS_MOST,
	                                                       .larger_tool = "stepwalk",
	                                                       .hex = hex });
	struct guard guard = { .stepper = &stepper, .report = &cli.report };
	struct survey survey;

	cli_check(guard_begin(&guard));
	cli_print_notes();
	cli_check(survey_take(&survey, &guard, cycles));
	guard_free(&guard);
	if (cycles)
		print_cycles(&survey);
	else
		cli_print_shape(&choice, &survey.shape, "-");
	shape_printer_free(&choice.printer);
	survey_free(&survey);
	return cli_finish();
}
