#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "cli/records.h"
#include "cli/steps.h"
#include "step/guard.h"
#include "step/tabulate.h"

static const struct tool tool = {
	.name = "step2succ",
	.usage = "[-C FILE]... [-d CODE]... [-t FORMAT] STEP STATE...",
	.about = "Tabulate the C statements STEP as a map. A STATE is x, x:BITS or x%MODULUS.",
	.traits = RUNS_STEP | WRITES_STREAM,
};

static void
write_table(const struct stepper *stepper, struct writer *writer)
{
	const uint64_t n = stepper->last + 1;
	uint32_t *const block = memory_get(min64(n, TABULATE_BLOCK), sizeof *block, &cli.report);

	cli_check(block && writer_begin(writer, &(struct record){ .n = n }));
	meter_start("tabulating", n);
	for (uint64_t first = 0; first < n; first += TABULATE_BLOCK) {
		const size_t count = min_size(n - first, TABULATE_BLOCK);

		cli_check(tabulate(stepper, first, block, count, &cli.report) &&
		          writer_put(writer, block, count));
	}
	memory_free(block);
}

int
main(int argc, char **argv)
{
	const struct operands operands = cli_start(&tool, argc, argv);
	struct writer writer = cli_stream_writer();
	const struct stepper stepper = cli_load_step(
		operands,
		(struct step_request){ .most_bits = 32, .larger_tool = "stepstat or stepwalk" });
	struct samples samples = { 0 };

	cli_check(guard_states(&stepper, &cli.report) &&
	          guard_begin(&samples, &stepper, &cli.report));
	cli_print_notes();
	write_table(&stepper, &writer);
	cli_check(guard_end(&samples, &stepper, &cli.report) && writer_end(&writer));
	return cli_finish();
}
