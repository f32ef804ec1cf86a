#include "cli/records.h"
#include "map/product.h"

static const struct tool tool = {
	.name = "permmul",
	.usage = "[option...] [file...]",
	.about = "Multiply all the maps, left to right: the first acts first.",
	.traits = READS_MAPS | WRITES_STREAM,
};

static struct product product;
static unsigned base;

/* A map of no points, such as (), has no labels to disagree. */
static void
multiply(struct reader *reader)
{
	const struct record *const record = &reader->record;

	if (product.count == 0)
		base = record->base;
	if (record->n > 0 && record->base != base)
		cli_fail("this map has base %u, but those before it have base %u; say where "
		         "labels start with -i, or convert a map with permfmt -b",
		         record->base, base);
	struct map factor = cli_load(reader);

	product_add(&product, &factor);
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_start(&tool, argc, argv);
	struct writer writer = cli_stream_writer();

	cli_each_record(files, (struct purpose){ .appetite = product_appetite }, multiply);
	struct map whole = product_take(&product);

	cli_check(writer_put_map(&writer, &(struct record){ .n = whole.n, .base = base }, &whole));
	return cli_finish();
}
