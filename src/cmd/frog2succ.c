#include "base/word.h"
#include "cli/records.h"
#include "problem/frog.h"

static const struct tool tool = {
	.name = "frog2succ",
	.usage = "[-t FORMAT] [file...]",
	.about = "Turn each frog input (n k m, then n positions) into the map of one jump, with "
		 "repeat m.",
	.traits = WRITES_STREAM,
};

static struct writer writer;

static void
convert(struct lexer *lexer)
{
	uint32_t block[RECORD_BLOCK];
	struct frog frog;

	cli_check(frog_start(&frog, lexer));
	const struct record record = {
		.n = frog.rocks, .base = 1, .has_repeat = true, .repeat = frog.jumps
	};

	cli_check(writer_begin(&writer, &record));
	for (uint64_t done = 0; done < record.n; done += RECORD_BLOCK) {
		const size_t count = min_size(record.n - done, RECORD_BLOCK);

		cli_check(frog_read(&frog, block, count) && writer_put(&writer, block, count));
	}
	cli_check(writer_end(&writer));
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
