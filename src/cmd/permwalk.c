#include "cli/records.h"
#include "cli/weights.h"
#include "map/shape.h"
#include "query/queries.h"

static const char *steps_text, *upstream, *files[ASK_ORBIT + 1];

static const struct option options[] = {
	{ 'k', "steps", "STEPS",
	  "print only where so many steps from POINT, or from each of POINTS, lead",
	  .value = &steps_text },
	{ 'r', "upstream", NULL, "print the points that lead to POINT, nearest first: its subtree",
	  .value = &upstream },
	{ 'p', "orbits", "POINTS", "for each point in this file, print its orbit on one line",
	  .value = &files[ASK_ORBIT] },
	{ 'q', "queries", "QUERIES",
	  "for each line 'x k' of this file, print where k steps from x lead",
	  .value = &files[ASK_DESTINATION] },
	{ 'd', "distances", "QUERIES",
	  "for each line 'x y', print the fewest steps from x to y, or -1",
	  .value = &files[ASK_DISTANCE] },
	{ 'm', "meetings", "QUERIES",
	  "for each line 'x y', print where the walks meet and the steps of each, or -1",
	  .value = &files[ASK_MEETING] },
	{ 'w', "weights", "WEIGHTS",
	  "with -k or -q, also sum this file's weights of the points left behind",
	  .value = &weight_options.file },
	WEIGHT_COLUMNS_OPTION,
	DECIMAL_MARK_OPTION,
	{ 0 },
};

static const struct tool tool = {
	.name = "permwalk",
	.usage = "[option...] [-k STEPS | -r] POINT [file]\n"
		 "[option...] [-k STEPS] -p POINTS [file]\n"
		 "[option...] -q | -d | -m QUERIES [file]",
	.about = "Print the orbit of POINT under a map, or answer queries about the map.",
	.options = options,
	.shared = map_options,
};

static struct query_map subject;
static enum question question;
static struct numeral steps;

/* Sets the question, and returns its file; or NULL if there is only a POINT. */
static const char *
choose_question(void)
{
	int count = !!upstream + (steps_text && !files[ASK_ORBIT]);

	for (enum question q = ASK_DESTINATION; q <= ASK_ORBIT; q++) {
		count += files[q] != NULL;
		question = files[q] ? q : question;
	}
	if (count > 1)
		cli_usage("give only one of -k, -q, -d, -m, -r and -p, or -p with -k");
	if (weight_options.file && !steps_text && !files[ASK_DESTINATION])
		cli_usage("-w needs -k or -q");
	if (steps_text)
		steps = weight_options.file
		                ? numeral_of(cli_number(steps_text, "with -w, -k", UINT64_MAX))
		                : cli_exponent(steps_text, "-k", "");
	return files[question];
}

static struct memory_cost
cost(bool many)
{
	const unsigned held = MAP_BYTES + (weight_options.file ? sizeof(struct wide) : 0);

	if (many)
		return queries_cost(weight_options.file);
	return upstream ? (struct memory_cost){ PLACES_LEAST_BYTES, PLACES_MOST_BYTES + MAP_BYTES }
	                : (struct memory_cost){ held, held + 1 };
}

static void
answer_file(struct lexer *lexer)
{
	cli_check(queries_answer(&subject, question, steps_text ? &steps : NULL, lexer, &cli.out));
}

static void
answer_point(const char *label)
{
	const struct record *const record = &subject.record;
	uint32_t x;

	cli_check(record->names ? label_parse(record, span_trim(span_of(label)), &x, 0, &cli.report)
	                        : label_find(record, cli_number(label, "POINT", UINT64_MAX), &x, 0,
	                                     &cli.report));
	if (upstream) {
		walks_upstream(&subject, x, &cli.out);
	} else {
		if (steps_text)
			cli_check(walks_destination(&subject, x, &steps, &cli.out));
		else
			walks_orbit(&subject, x, &cli.out);
	}
}

int
main(int argc, char **argv)
{
	struct operands operands = cli_start(&tool, argc, argv);
	const char *const queries = choose_question();
	const char *const label = queries ? NULL : cli_operand(&operands, "POINT");
	const char *const file = cli_one_file(operands);

	cli_check_weight_options();
	cli_distinct(queries, file);
	cli_distinct(weight_options.file, file);
	cli_distinct(weight_options.file, queries);
	subject.map =
		cli_load_only(file, (struct read_needs){ .cost = cost(queries) }, &subject.record);
	cli_check(!subject.record.names || names_index(subject.record.names, 0, &cli.report));
	cli_read_weights(&subject.weights, &subject.record);
	if (queries)
		cli_read_text(queries, answer_file);
	else
		answer_point(label);
	return cli_finish();
}
