#include "cli/tables.h"
#include "hierarchy/extend.h"

static struct repeated key_lists;
static const char *joiner = " > ", *flattened, *joined, *queries, *query_column;

static const struct option options[] = {
	{ 'k', "keys", "KEYS",
	  "add these columns, named between commas, each as KEY, KEY:COLUMN or COLUMN=VALUE: ",
	  .all = &key_lists, .choices = key_name },
	{ 's', "path-separator", "TEXT", "join the names of a path with this (default: ' > ')",
	  .value = &joiner },
	{ 'F', "flatten", NULL, "replace each row's parent by its root", .value = &flattened },
	{ 'j', "join", "FILE", "let keys use this table's columns too, matched on its first",
	  .value = &joined },
	{ 'q', "lookup", "FILE",
	  "print this table instead, with the keys of the row that each names", .value = &queries },
	{ 'Q', "lookup-column", "COLUMN", "the column of that table that holds names (default: 1)",
	  .value = &query_column },
	DECIMAL_MARK_OPTION,
	{ 0 },
};

static const struct tool tool = {
	.name = "tablestat",
	.usage = "[option...] [-k KEYS] [-F] [file]",
	.about = "Print a child,parent table with more columns, such as depth, path or a subtree's "
		 "sum. Or check it.",
	.options = options,
	.shared = table_options,
};

static struct hierarchy hierarchy;
static struct keys keys = { .hierarchy = &hierarchy };

static void
add_keys(const char *list)
{
	while (list) {
		const size_t length = strcspn(list, ",");
		const struct span key = span_trim((struct span){ list, length });
		const char *const flaw = keys_add(&keys, key);

		if (flaw)
			cli_usage("the key %s %s; the keys are COLUMN=VALUE, %s",
			          span_quote(key).text, flaw, cli_names(key_name));
		list = list[length] ? list + length + 1 : NULL;
	}
}

static void
check_options(const char *path)
{
	if (keys.count == 0 && (joined || queries))
		cli_usage("-j and -q are for keys, so they need -k");
	if (queries && flattened)
		cli_usage("-F changes the table that -q leaves out; give only one");
	if (query_column && !queries)
		cli_usage("-Q picks a column of the table of -q, so it needs that");
	cli_distinct(path, joined);
	cli_distinct(path, queries);
	cli_distinct(joined, queries);
}

int
main(int argc, char **argv)
{
	const char *const path = cli_one_file(cli_start(&tool, argc, argv));
	struct link_choice choice = cli_link_choice();
	const struct column_choice names = cli_column(query_column ? query_column : "1", "-Q");
	struct input in;

	for (size_t i = 0; i < key_lists.count; i++)
		add_keys(key_lists.at[i]);
	check_options(path);
	keys.joiner = (struct span){ memcpy(memory_get(strlen(joiner) + NAMES_SLACK, 1), joiner,
		                            strlen(joiner)),
		                     strlen(joiner) };
	hierarchy.decimal_mark = cli_decimal_mark();
	choice.keeps_rows = true;
	choice.keeps_index = joined || queries;
	choice.lenient = keys.count == 0 && !flattened;

	cli_open_table(&hierarchy.own.in, path);
	cli_check(hierarchy_read(&hierarchy, &choice));
	if (joined) {
		cli_open_table(&hierarchy.joined.in, joined);
		cli_check(hierarchy_join(&hierarchy));
		cli.report.file = hierarchy.own.in.name;
	}
	cli_check(keys_find(&keys));
	cli_print_notes();
	if (choice.lenient) {
		const uint64_t problems = hierarchy_check(&hierarchy, &cli.out);

		if (problems > 0)
			cli_fail("the table has %" PRIu64 " problem%s", problems, plural(problems));
	} else if (queries) {
		cli_open_table(&in, queries);
		cli_check(extend_queries(&keys, &in, names, &cli.out));
		input_close(&in);
	} else {
		extend_table(&keys, flattened, &cli.out);
	}
	return cli_finish();
}
