#include "cli/records.h"
#include "cli/shapes.h"
#include "cli/weights.h"
#include "query/listing.h"

static const char *format, *keys, *points, *cycles;

static const struct option options[] = {
	{ 't', "to", "FORMAT", "print an object a line: json", .value = &format },
	{ 'k', "keys", "KEYS", "print only these values or columns, named between commas: ",
	  .value = &keys, .choices = shape_key, .joiner = "," },
	{ 'p', "points", NULL, "print a row a point; without -k, the first five of: ",
	  .value = &points, .choices = listing_point_column },
	{ 'c', "cycles", NULL, "print a row a cycle; without -k, the first four of: ",
	  .value = &cycles, .choices = listing_cycle_column },
	{ 'w', "weights", "WEIGHTS", "the weights that upstream-sum and tail-sum add up",
	  .value = &weight_options.file },
	WEIGHT_COLUMNS_OPTION,
	DECIMAL_MARK_OPTION,
	{ 0 },
};

static const struct tool tool = {
	.name = "permstat",
	.usage = "[option...] [-t json | -k KEYS] [file...]\n"
		 "[option...] -p | -c [-k COLUMNS] [file...]",
	.about = "Describe each map: its cycles, tails, period and sign, or each point's root, "
		 "depth and subtree.",
	.options = options,
	.shared = map_options,
};

static struct shape_choice choice;
static struct listing listing;
static uint64_t described;

static void
summarise(struct reader *reader)
{
	struct map map = cli_load(reader);
	struct shape shape;

	shape_find(&shape, &map, SHAPE_SUMMARY);
	if (described++ > 0 && !format && !keys)
		output_byte(&cli.out, '\n');
	cli_print_shape(&choice, &shape, reader->in.path);
	output_commit(&cli.out);
	shape_free(&shape);
}

static const char *
usual_columns(void)
{
	return points ? "point,successor,tail,cycle,root" : "root,cycle,basin,tail";
}

static void
list(struct reader *reader)
{
	struct map map = cli_load(reader);
	struct weights weights = { 0 };

	if (described++ > 0 && weight_options.file)
		cli_fail("there is a second record, but -w has the weights of one map");
	cli_read_weights(&weights, &reader->record);
	if (!keys) {
		output_text(&cli.out, described > 1 ? "\n" : "");
		for (const char *c = usual_columns(); *c; c++)
			output_byte(&cli.out, *c == ',' ? '\t' : (uint8_t)*c);
		output_byte(&cli.out, '\n');
	}
	cli_check(listing_print(&listing, &reader->record, described, &map, &weights, &cli.out));
	output_commit(&cli.out);
	weights_free(&weights);
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_files(cli_start(&tool, argc, argv));

	if (!!format + !!points + !!cycles > 1 || (format && keys))
		cli_usage("give only one of -t, -p and -c, and no -k with -t");
	listing.of_cycles = cycles != NULL;
	if (points || cycles)
		listing.count = cli_pick_keys(listing.columns, keys ? keys : usual_columns(),
		                              points ? listing_point_column : listing_cycle_column);
	if (listing_has_sums(&listing) != !!weight_options.file)
		cli_usage("-w goes with -p -k upstream-sum or tail-sum, and those need it");
	if (cycles && listing_is_ragged(&listing))
		cli_usage("members must be the last column, since its width varies");
	cli_check_weight_options();
	for (size_t i = 0; i < files.count; i++)
		cli_distinct(weight_options.file, files.at[i]);
	if (points || cycles) {
		cli_each_record(
			files,
			(struct read_needs){ .cost = listing_cost(&listing), .labelled = true },
			list);
		return cli_finish();
	}
	choice = cli_choose_shape(format, keys, false);
	cli_each_record(files, (struct read_needs){ .cost = shape_cost(SHAPE_SUMMARY) }, summarise);
	shape_printer_free(&choice.printer);
	return cli_finish();
}
