#include "cli/records.h"
#include "ladder/write.h"

static const char *rungs_text, *seed;

static const struct option options[] = {
	{ 'm', "rungs", "RUNGS",
	  "write a random ladder with so many rungs, or the fewest more that can do",
	  .value = &rungs_text },
	{ 's', "seed", "SEED",
	  "the same seed always gives the same ladder (default: the system's entropy)",
	  .value = &seed },
	{ 0 },
};

static const struct tool tool = {
	.name = "perm2ladder",
	.usage = "[option...] [file]",
	.about = "Write a ladder with the fewest rungs for a permutation; D is its repeat, or 1.",
	.options = options,
	.shared = map_options,
	.traits = HANDLES_REPEAT,
};

int
main(int argc, char **argv)
{
	const char *const file = cli_one_file(cli_start(&tool, argc, argv));
	const uint64_t rungs = rungs_text ? cli_number(rungs_text, "-m", UINT64_MAX - 1) : 0;
	const unsigned bytes = rungs_text ? RANDOM_LADDER_BYTES : SHORTEST_BYTES;
	struct random random;
	struct record record;

	if (seed && !rungs_text)
		cli_usage("-s needs -m, since the shortest ladder is not random");
	if (rungs_text)
		cli_seed(&random, seed);
	struct map map = cli_load_only(
		file, (struct read_needs){ { bytes, bytes }, .positional = true }, &record);
	const uint64_t copies = record.has_repeat ? record.repeat : 1;

	if (map.n == 0)
		cli_fail("the map has no points, but a ladder needs a line; pad it with -n");
	if (map.n == 1 && rungs > 0)
		report_note(&cli.report, 0, "a ladder of one line can have no rungs");
	cli_print_notes();
	cli_check(record_check_permutation(&record, &map, NULL, "a ladder", &cli.report));
	if (rungs_text && map.n > 1)
		ladder_write_random(&map, rungs, copies, &random, &cli.out);
	else
		ladder_write(&map, copies, &cli.out);
	map_free(&map);
	record_free(&record);
	return cli_finish();
}
