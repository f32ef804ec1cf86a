#include "cli/records.h"

static const struct tool tool = {
	.name = "permmul",
	.usage = "[option...] [file...]",
	.about = "Multiply all the maps, left to right: the first acts first.",
	.traits = READS_MAPS | WRITES_STREAM,
};

static struct map product;
static unsigned base;

/* A map of no points, such as (), has no labels to disagree. */
static void
multiply(struct reader *reader)
{
	const struct record *const record = &reader->record;

	if (product.n == 0)
		base = record->base;
	if (record->n > 0 && record->base != base)
		cli_fail("this map has base %u, but those before it have base %u; convert with "
		         "permfmt -b, or say where labels start with -i",
		         record->base, base);
	struct map factor = cli_load(reader, 4);

	cli_check(map_multiply(&product, &factor, &cli.report));
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_start(&tool, argc, argv);
	struct writer writer = cli_stream_writer();

	cli_each_record(files, multiply);
	cli_check(writer_put_map(&writer, &(struct record){ .n = product.n, .base = base },
	                         &product));
	return cli_finish();
}
