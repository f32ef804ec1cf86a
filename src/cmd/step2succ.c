#include "cli/records.h"
#include "cli/step/steps.h"
#include "step/guard.h"

static const struct tool tool = {
	.name = "step2succ",
	.usage = "[option...] STEP STATE...",
	.about = "Tabulate the C statements STEP as a map.",
	.shared = step_options,
	.traits = WRITES_STREAM,
};

static bool
write_successors(void *writer, const uint32_t *successors, size_t count)
{
	writer_put(writer, successors, count);
	return true;
}

int
main(int argc, char **argv)
{
	const struct operands operands = cli_start(&tool, argc, argv);
	struct writer writer = cli_stream_writer();
	const struct stepper stepper = cli_load_step(
		operands,
		(struct step_request){ .most_bits = 32, .larger_tool = "stepstat or stepwalk" });
	struct guard guard = { .stepper = &stepper, .report = &cli.report };

	cli_check(guard_begin(&guard));
	cli_print_notes();
	cli_check(writer_begin(&writer, &(struct record){ .n = stepper.last + 1 }));
	cli_check(tabulate(&guard, write_successors, &writer));
	writer_end(&writer);
	guard_free(&guard);
	return cli_finish();
}
