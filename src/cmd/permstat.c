#include "cli/records.h"
#include "cli/shapes.h"

static const char *format, *keys, *points, *cycles;

static const struct option options[] = {
	{ 't', "FORMAT", "json: an object a line", .value = &format },
	{ 'k', "KEYS", "print only these values, named between commas: ", .value = &keys,
	  .choices = shape_key },
	{ 'p', NULL, "print a row a point: point, successor, tail, cycle, root", .value = &points },
	{ 'c', NULL, "print a row a cycle: root, cycle, basin, tail", .value = &cycles },
	{ 0 },
};

static const struct tool tool = {
	.name = "permstat",
	.usage = "[option...] [-t json | -k KEYS | -p | -c] [file...]",
	.about = "Describe the shape of each map: its cycles, tails, period and sign.",
	.options = options,
	.traits = READS_MAPS,
};

static struct shape_choice choice;
static enum detail detail;
static uint64_t described;

static void
describe(struct reader *reader)
{
	struct output *const out = &cli.out;
	struct map map = cli_load(reader), kept = { 0 };
	struct shape shape;

	cli_check((!points || map_copy(&kept, &map, &cli.report)) &&
	          shape_find(&shape, &map, detail, &cli.report));
	if (described++ > 0 && !format && !keys)
		output_byte(out, '\n');
	if (points)
		shape_print_points(&shape, &kept, &reader->record, out);
	else if (cycles)
		shape_print_cycles(&shape, &reader->record, out);
	else
		cli_print_shape(&choice, &shape, reader->in.path);
	output_commit(out);
	shape_free(&shape);
	map_free(&kept);
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_start(&tool, argc, argv);

	if (!!format + !!keys + !!points + !!cycles > 1)
		cli_usage("give only one of -t, -k, -p and -c");
	choice = cli_choose_shape(format, keys, false);
	detail = points ? SHAPE_PLACES : cycles ? SHAPE_CYCLES : SHAPE_SUMMARY;
	const struct memory_cost own = shape_cost(detail);
	const unsigned kept = points ? MAP_BYTES : 0;

	cli_each_record(files, (struct read_needs){ .cost = { own.least + kept, own.most + kept } },
	                describe);
	shape_printer_free(&choice.printer);
	return cli_finish();
}
