#include "cli/records.h"
#include "map/power.h"

static const char *by_repeat;

static const struct option options[] = {
	{ 'r', "repeat", NULL, "take each record's repeat as the exponent; all operands are files",
	  .value = &by_repeat },
	{ 0 },
};

static const struct tool tool = {
	.name = "permpow",
	.usage = "[option...] EXP [file...]\n[option...] [-r file...]",
	.about = "Raise each map to the power EXP (123, 1e18, 2^100, -1), or to its repeat.",
	.options = options,
	.shared = map_options,
	.traits = WRITES_STREAM | HANDLES_REPEAT | SIGNED_OPERAND,
};

static struct exponent exponent;
static struct writer writer;

static bool
exponent_is(uint64_t value)
{
	return numeral_is_natural(&exponent.numeral) && exponent.numeral.size == value;
}

static void
raise_record(struct reader *reader)
{
	struct record record = reader->record;

	record.has_repeat = false;
	if (by_repeat && !reader->record.has_repeat)
		cli_fail("the record has no repeat; give an exponent, as in 'permpow 2'");
	if (by_repeat) {
		exponent_set(&exponent, numeral_of(reader->record.repeat));
		reader_expect(reader, power_cost(&exponent.numeral));
	}
	/* The only use of `permpow 1` is to drop the repeat, so it gives no note of that. */
	if (!exponent_is(1) && !exponent_is(reader->record.repeat))
		cli_note_repeat(&reader->record);
	struct map map = cli_load(reader);
	struct image image = { 0 };

	if (exponent.numeral.negative)
		cli_check(record_check_permutation(&record, &map, &image, "a negative power",
		                                   &cli.report));
	map_power(&map, &image, &exponent);
	cli_check(writer_put_map(&writer, &record, &map));
}

int
main(int argc, char **argv)
{
	struct operands operands = cli_start(&tool, argc, argv);

	if (operands.count == 0)
		by_repeat = "";
	if (!by_repeat)
		exponent_set(&exponent, cli_exponent(cli_operand(&operands, "EXP"), "EXP",
		                                     "; to apply a file's repeat, use -r"));
	writer = cli_stream_writer();
	const struct memory_cost cost = power_cost(by_repeat ? NULL : &exponent.numeral);

	cli_each_record(operands, (struct read_needs){ .cost = cost }, raise_record);
	return cli_finish();
}
