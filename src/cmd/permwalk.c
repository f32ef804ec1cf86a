#include "answer/queries.h"
#include "cli/records.h"

static const char *destinations, *distances;

static const struct option options[] = {
	{ 'q', "QUERIES", "for each line 'x k' of this file, print where k steps from x lead",
	  .value = &destinations },
	{ 'd', "QUERIES", "for each line 'x y', print the fewest steps from x to y, or -1",
	  .value = &distances },
	{ 0 },
};

static const struct tool tool = {
	.name = "permwalk",
	.usage = "[option...] POINT [file]\n"
		 "[option...] -q QUERIES [file]\n"
		 "[option...] -d QUERIES [file]",
	.about = "Print the orbit of POINT under a map, or answer queries about the map.",
	.options = options,
	.traits = READS_MAPS,
};

static struct map map;
static struct record record;

static void
answer(struct lexer *lexer)
{
	cli_check(queries_answer(&map, record.base, distances ? ASK_DISTANCE : ASK_DESTINATION,
	                         lexer, &cli.out));
}

int
main(int argc, char **argv)
{
	struct operands operands = cli_start(&tool, argc, argv);
	const char *const queries = distances ? distances : destinations;

	if (distances && destinations)
		cli_usage("give only one of -q and -d");
	const uint64_t point =
		queries ? 0 : cli_number(cli_operand(&operands, "POINT"), "POINT", UINT64_MAX);
	const char *const file = cli_one_file(operands);

	cli_distinct(queries, file);
	map = cli_load_only(
		file, (struct purpose){ .appetite = queries ? queries_appetite : orbit_appetite },
		&record);
	if (queries)
		cli_read_text(queries, answer);
	else
		cli_check(queries_orbit(&map, record.base, point, &cli.out));
	return cli_finish();
}
