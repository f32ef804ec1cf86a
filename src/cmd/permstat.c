#include "answer/shape_print.h"
#include "cli/records.h"

static const char *json, *key_name, *points, *cycles;

static const struct option options[] = {
	{ 't', "FORMAT", "json: an object a line", &json },
	{ 'k', "KEY", "print that value alone, such as period or cycle-type", &key_name },
	{ 'p', NULL, "print a row a point: point, successor, tail, cycle, root", &points },
	{ 'c', NULL, "print a row a cycle: root, cycle, basin, tail", &cycles },
	{ 0 },
};

static const struct tool tool = {
	.name = "permstat",
	.usage = "[option...] [-t json | -k KEY | -p | -c] [file...]",
	.about = "Describe the shape of each map: its cycles, tails, period and sign.",
	.options = options,
	.traits = READS_MAPS,
};

static size_t key;
static uint64_t described;

static void
describe(struct reader *reader)
{
	struct output *const out = &cli.out;
	struct map map = cli_load(reader, points ? 16 : 4), kept = { 0 };
	struct shape shape;

	cli_check((!points || map_copy(&kept, &map, &cli.report)) &&
	          shape_find(&shape, &map,
	                     points   ? SHAPE_PLACES
	                     : cycles ? SHAPE_CYCLES
	                              : SHAPE_SUMMARY,
	                     &cli.report));
	if (described++ > 0 && !json && !key_name)
		output_byte(out, '\n');
	if (points)
		shape_print_points(&shape, &kept, reader->record.base, out);
	else if (cycles)
		shape_print_cycles(&shape, reader->record.base, out);
	else if (json)
		cli_check(shape_print_json(&shape, reader->in.path, out));
	else
		cli_check(key_name ? shape_print_value(&shape, key, out)
		                   : shape_print_summary(&shape, out));
	output_commit(out);
	shape_free(&shape);
	map_free(&kept);
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_start(&tool, argc, argv);

	if (!!json + !!key_name + !!points + !!cycles > 1)
		cli_usage("give only one of -t, -k, -p and -c");
	if (json)
		(void)cli_choice(json, "-t", "json");
	if (key_name)
		key = cli_choice(key_name, "-k", SHAPE_KEYS);
	cli_each_record(files, describe);
	return cli_finish();
}
