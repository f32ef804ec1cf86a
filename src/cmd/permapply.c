#include "base/memory_limit.h"
#include "cli/records.h"
#include "text/line_store.h"

static const char *scatter, *nul, *header_text = "0";

static const struct option options[] = {
	{ 's', "scatter", NULL, "scatter: input line i becomes output line f(i); permutations only",
	  .value = &scatter },
	{ 'z', "zero-terminated", NULL, "lines end in NUL", .value = &nul },
	{ 'H', "header-lines", "COUNT", "pass this many header lines through",
	  .value = &header_text },
	{ 0 },
};

static const struct tool tool = {
	.name = "permapply",
	.usage = "[option...] MAP [file]",
	.about = "Reorder lines by a map f: output line i is input line f(i).",
	.options = options,
	.shared = map_options,
};

int
main(int argc, char **argv)
{
	struct operands operands = cli_start(&tool, argc, argv);
	const char *const map_file = cli_operand(&operands, "MAP");
	const char *const file = cli_one_file(operands);
	const uint64_t header = cli_number(header_text, "-H", UINT64_MAX);
	const struct read_needs needs = { { MAP_BYTES + LINE_BYTES, MAP_BYTES + LINE_BYTES },
		                          .positional = true };
	struct record record;
	struct input in;
	struct lines lines;

	cli_distinct(map_file, file);
	memory_foresee(input_size_of(file));
	struct map map = cli_load_only(map_file, needs, &record);

	memory_foresee(0);
	if (scatter) {
		cli_check(record_check_permutation(&record, &map, NULL, "-s", &cli.report));
		map_invert(&map);
	}
	input_open(&in, file, &cli.report);
	cli_check(lines_read(&lines, &in, nul ? '\0' : '\n', header, map.n));
	input_close(&in);
	lines_write(&lines, map.next, &cli.out);
	lines_free(&lines);
	map_free(&map);
	record_free(&record);
	return cli_finish();
}
