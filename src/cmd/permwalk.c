#include "cli/records.h"
#include "query/queries.h"
#include "text/weights.h"

static const char *steps_text, *destinations, *distances, *weights;

static const struct option options[] = {
	{ 'k', "STEPS", "print only where so many steps from POINT lead", .value = &steps_text },
	{ 'q', "QUERIES", "for each line 'x k' of this file, print where k steps from x lead",
	  .value = &destinations },
	{ 'd', "QUERIES", "for each line 'x y', print the fewest steps from x to y, or -1",
	  .value = &distances },
	{ 'w', "WEIGHTS", "with -k or -q, also sum this file's weights of the points left behind",
	  .value = &weights },
	{ 0 },
};

static const struct tool tool = {
	.name = "permwalk",
	.usage = "[option...] [-k STEPS] POINT [file]\n"
		 "[option...] -q QUERIES [file]\n"
		 "[option...] -d QUERIES [file]",
	.about = "Print the orbit of POINT under a map, or answer queries about the map.",
	.options = options,
	.traits = READS_MAPS,
};

static struct query_map subject;

static void
read_weights(struct lexer *lexer)
{
	cli_check((subject.weights = weights_read(lexer, subject.map.n)) != NULL);
}

static void
answer(struct lexer *lexer)
{
	cli_check(queries_answer(&subject, distances ? ASK_DISTANCE : ASK_DESTINATION, lexer,
	                         &cli.out));
}

int
main(int argc, char **argv)
{
	struct operands operands = cli_start(&tool, argc, argv);
	const char *const queries = distances ? distances : destinations;
	uint32_t point = 0;

	if (!!steps_text + !!destinations + !!distances > 1)
		cli_usage("give only one of -k, -q and -d");
	if (weights && !steps_text && !destinations)
		cli_usage("-w needs -k or -q");
	const struct numeral steps =
		!steps_text ? numeral_of(0)
		: weights   ? numeral_of(cli_number(steps_text, "with -w, -k", UINT64_MAX))
			    : cli_exponent(steps_text, "-k", "");
	const uint64_t label =
		queries ? 0 : cli_number(cli_operand(&operands, "POINT"), "POINT", UINT64_MAX);
	const char *const file = cli_one_file(operands);

	cli_distinct(queries, file);
	cli_distinct(weights, file);
	cli_distinct(weights, queries);
	subject.map =
		cli_load_only(file, (struct read_needs){ .cost = queries_cost(queries, weights) },
	                      &subject.record);
	const char *const name = cli.report.file;

	if (weights)
		cli_read_text(weights, read_weights);
	cli.report.file = name;
	cli_check(queries || label_find(&subject.record, label, &point, 0, &cli.report));
	if (queries)
		cli_read_text(queries, answer);
	else
		cli_check(steps_text ? queries_destination(&subject, point, &steps, &cli.out)
		                     : queries_orbit(&subject, point, &cli.out));
	return cli_finish();
}
