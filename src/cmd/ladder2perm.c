#include "cli/records.h"
#include "ladder/ladder.h"

static const struct tool tool = {
	.name = "ladder2perm",
	.usage = "[-t FORMAT] [file...]",
	.about = "Turn each ladder into the permutation of one copy. A ladder is a picture, or "
		 "its counts of lines, rungs and stacked copies, and then each rung's left line.",
	.traits = WRITES_STREAM,
};

static struct writer writer;

static void
convert(struct contest *contest)
{
	struct ladder ladder;
	struct map map;

	cli_check(ladder_start(&ladder, contest) && ladder_map(&ladder, &map));
	ladder_free(&ladder);
	const struct record record = {
		.n = map.n, .base = 1, .has_repeat = true, .repeat = ladder.copies
	};

	cli_check(writer_put_map(&writer, &record, &map));
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_start(&tool, argc, argv);

	writer = cli_stream_writer();
	cli_each_problem(files, convert);
	return cli_finish();
}
