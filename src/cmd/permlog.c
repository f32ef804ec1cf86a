#include "cli/records.h"
#include "map/logarithm.h"

static const struct tool tool = {
	.name = "permlog",
	.usage = "[option...] MAP [file...]",
	.about = "For each map g, print the least k >= 0 for which "
		 "the file MAP to the power k is g, or -1.",
	.shared = map_options,
};

static struct record record;
static struct map map;
static struct logarithms known;
static struct big k;

/* Every power of MAP fixes the named points that it lacks. False if the target does not. */
static bool
drop_other_points(struct sparse_map *target)
{
	uint32_t *const points = target->points, *const next = target->map.next;
	uint64_t kept = 0;
	bool fixed = true;

	for (uint64_t i = 0; i < target->map.n; i++) {
		if (points[i] >= map.n || next[i] >= map.n) {
			fixed &= next[i] == points[i];
			continue;
		}
		points[kept] = points[i];
		next[kept++] = next[i];
	}
	target->map.n = kept;
	return fixed;
}

static void
answer(struct reader *reader)
{
	struct record whole = record;
	struct sparse_map loaded = cli_load_combined(&whole, reader);
	const bool possible = !loaded.points || drop_other_points(&loaded);
	struct map target = map_from_sparse(&loaded);
	const bool exists = possible && map_logarithm(&k, &known, &target);

	map_free(&target);
	if (!record.names)
		record_free(&whole);
	if (exists)
		output_big(&cli.out, &k);
	else
		output_text(&cli.out, "-1");
	output_byte(&cli.out, '\n');
	output_commit(&cli.out);
}

int
main(int argc, char **argv)
{
	struct operands operands = cli_start(&tool, argc, argv);
	const char *const path = cli_operand(&operands, "MAP");
	const struct operands files = cli_files(operands);
	struct read_needs needs = { .cost = logarithm_cost };

	for (size_t i = 0; i < files.count; i++)
		cli_distinct(path, files.at[i]);
	map = cli_load_only(path, needs, &record);
	known.map = &map;
	needs.cost.least -= MAP_BYTES;
	cli_each_record(files, needs, answer);
	return cli_finish();
}
