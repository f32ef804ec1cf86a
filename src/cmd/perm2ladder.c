#include "cli/records.h"
#include "ladder/shortest.h"

static const struct tool tool = {
	.name = "perm2ladder",
	.usage = "[option...] [file]",
	.about = "Write a ladder with the fewest rungs for a permutation; D is its repeat, or 1.",
	.traits = READS_MAPS | HANDLES_REPEAT,
};

int
main(int argc, char **argv)
{
	struct record record;
	struct map map = cli_load_only(cli_one_file(cli_start(&tool, argc, argv)), 8, &record);

	cli_check(ladder_write(&map, record.base, record.has_repeat ? record.repeat : 1, &cli.out));
	map_free(&map);
	return cli_finish();
}
