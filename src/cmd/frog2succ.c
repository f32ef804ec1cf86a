#include "cli/records.h"
#include "frog/frog.h"

static const struct tool tool = {
	.name = "frog2succ",
	.usage = "[-t FORMAT] [file...]",
	.about = "Turn each frog input (n k m, then n positions) into the map of one jump.",
	.traits = WRITES_STREAM,
};

static struct writer writer;

static bool
jump(void *frog, uint64_t first, uint32_t *successors, size_t count)
{
	(void)first;
	return frog_read(frog, successors, count);
}

static void
convert(struct lexer *lexer)
{
	struct frog frog;

	cli_check(frog_start(&frog, lexer));
	const struct record record = {
		.n = frog.rocks, .base = 1, .has_repeat = true, .repeat = frog.jumps
	};

	cli_write_blocks(&writer, &record, jump, &frog);
	frog_free(&frog);
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_start(&tool, argc, argv);

	writer = cli_stream_writer();
	cli_each_text(files, convert);
	return cli_finish();
}
