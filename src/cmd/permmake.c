#include "base/machine.h"
#include "base/meter.h"
#include "cli/records.h"
#include "expr/expr.h"
#include "map/make.h"

/* A kind is made in blocks, or else whole. */
static const struct kind {
	const char *name;
	bool random;
	block_maker *make_block;
	whole_maker *make_whole;
} kinds[] = {
	{ "identity", .make_block = make_identity },
	{ "rotate", .make_block = make_rotation },
	{ "reverse", .make_block = make_reversal },
	{ "map", .random = true, .make_block = make_random_map },
	{ "shuffle", .random = true, .make_whole = make_shuffle },
	{ "cycle", .random = true, .make_whole = make_cycle },
};

static const char *
kind_name(size_t index)
{
	return index < COUNT_OF(kinds) ? kinds[index].name : NULL;
}

static const char *seed, *base, *expression, *bits;

static const struct option options[] = {
	{ 's', "seed", "SEED",
	  "the same seed always gives the same map (default: the system's entropy)",
	  .value = &seed },
	{ 'b', "base", "BASE", "the first label, by default 1: 0, 1", .value = &base },
	{ 'e', "expression", "EXPR", "tabulate a C expression in x and n, for each x below N",
	  .value = &expression },
	{ 'w', "width", "BITS", "cut the result of each of its operations to this many bits",
	  .value = &bits },
	{ 0 },
};

static const struct tool tool = {
	.name = "permmake",
	.usage = "[-t FORMAT] [-s SEED] [-b BASE] KIND N\n[-t FORMAT] -e EXPR [-w BITS] N",
	.about = "Make a map on N points.",
	.choices = kind_name,
	.options = options,
	.traits = WRITES_STREAM,
};

static const struct kind *kind;

static bool
kind_block(void *maker, uint64_t first, uint32_t *successors, size_t count)
{
	kind->make_block(maker, first, successors, count);
	meter_add(count);
	return true;
}

static bool
expression_block(void *expr, uint64_t first, uint32_t *successors, size_t count)
{
	meter_add(count);
	return expr_tabulate(expr, first, successors, count, &cli.report);
}

static void
make_kind(struct writer *writer, const char *name, uint64_t n)
{
	const struct record record = { .n = n, .base = base ? cli_base(base, "-b") : 1 };
	struct maker maker = { .n = n };
	struct map map;

	kind = &kinds[cli_pick(name, strlen(name), "KIND", kind_name)];
	if (bits)
		cli_usage("-w goes with -e");
	if (seed || kind->random)
		cli_seed(&maker.random, seed);
	meter_start("making", n);
	if (kind->make_whole) {
		kind->make_whole(&maker, &map);
		cli_check(writer_put_map(writer, &record, &map));
	} else {
		cli_write_blocks(writer, &record, kind_block, &maker);
	}
}

static void
tabulate(struct writer *writer, uint64_t n)
{
	const unsigned width = bits ? (unsigned)cli_number(bits, "-w", 64) : 64;
	struct expr expr;

	if (width == 0)
		cli_usage("-w is 0; it must be 1 to 64");
	if (seed || (base && cli_base(base, "-b") == 1))
		cli_usage("-e takes no -s, and always counts from 0; permfmt -b 1 relabels");
	if (!expr_compile(&expr, expression, n, width, &cli.report))
		cli_exit_misused();
	meter_start("tabulating", n);
	cli_write_blocks(writer, &(struct record){ .n = n }, expression_block, &expr);
	expr_free(&expr);
}

int
main(int argc, char **argv)
{
	struct operands operands = cli_start(&tool, argc, argv);
	const char *const name = expression ? NULL : cli_operand(&operands, "KIND");
	const uint64_t n = cli_number(cli_operand(&operands, "N"), "N", MAP_MOST);
	struct writer writer = cli_stream_writer();

	if (operands.count > 0)
		cli_usage("%s is one operand too many; try --help", cli_quote(operands.at[0]).text);
	if (name)
		make_kind(&writer, name, n);
	else
		tabulate(&writer, n);
	return cli_finish();
}
