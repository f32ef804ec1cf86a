#include "cli/records.h"
#include "frog/frog.h"

static const struct tool tool = {
	.name = "frog2succ",
	.usage = "[-t FORMAT] [file...]",
	.about =
		"Turn each problem into the map of one jump to the k-th nearest rock. A problem is "
		"n rocks, k and m jumps, and then the rocks' positions.",
	.traits = WRITES_STREAM,
};

static struct writer writer;
static struct frog frog;

static bool
jump(void *context, uint64_t first, uint32_t *successors, size_t count)
{
	(void)first;
	return frog_read(context, successors, count);
}

static void
convert(struct contest *contest)
{
	cli_check(frog_start(&frog, contest));
	const struct record record = {
		.n = frog.rocks, .base = 1, .has_repeat = true, .repeat = frog.jumps
	};

	cli_write_blocks(&writer, &record, jump, &frog);
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_start(&tool, argc, argv);

	writer = cli_stream_writer();
	cli_each_problem(files, convert);
	frog_free(&frog);
	return cli_finish();
}
