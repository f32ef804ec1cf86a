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
	const struct purpose purpose = { { SHORTEST_BYTES, SHORTEST_BYTES }, .positional = true };
	struct record record;
	struct map map =
		cli_load_only(cli_one_file(cli_start(&tool, argc, argv)), purpose, &record);

	if (map.n == 0)
		cli_fail("the map has no points, but a ladder needs a line; pad it with -n");
	cli_check(record_check_permutation(NULL, &map, record.base, "a ladder", &cli.report) &&
	          ladder_write(&map, record.has_repeat ? record.repeat : 1, &cli.out));
	map_free(&map);
	return cli_finish();
}
