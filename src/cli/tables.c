#include "cli/tables.h"

#include "format/detect.h"
#include "record/stream.h"

static const char *columns, *separator, *skipped, *conflict;
static struct repeated marks;

const char *decimal_mark_text;

const struct option table_options[] = {
	{ 'c', "columns", "FROM,TO",
	  "the columns of a row's name and of its parent, by number or heading",
	  .value = &columns },
	{ 'd', "separator", "TEXT",
	  "the separator, in place of the one detected; ' ' means runs of blanks",
	  .value = &separator },
	{ 'H', "header-lines", "LINES",
	  "so many lines at the top are not data, and all the rest are", .value = &skipped },
	{ 'r', "root-mark", "MARK",
	  "this parent marks a root; may be repeated; with '', NULL and the like do not",
	  .all = &marks },
	{ 'u', "keep-parent", "WHICH",
	  "of a name's rows with different parents, keep this one: first, last",
	  .value = &conflict },
	{ 0 },
};

struct table_choice
cli_columns(const char *text, const char *option)
{
	struct table_choice choice = { .option = option, .picked = text != NULL };
	const char *const comma = text ? strchr(text, ',') : NULL;

	if (text && (!comma || strchr(comma + 1, ',') ||
	             !column_choice_parse(&choice.columns[0],
	                                  (struct span){ text, (size_t)(comma - text) }) ||
	             !column_choice_parse(&choice.columns[1], span_of(comma + 1))))
		cli_usage("%s is %s; it must be two columns, by heading or by number from 1, as in "
		          "id,parent or 1,3",
		          option, cli_quote(text).text);
	return choice;
}

struct column_choice
cli_column(const char *text, const char *option)
{
	struct column_choice choice;

	if (!column_choice_parse(&choice, span_of(text)))
		cli_usage("%s is %s; it must be a column's heading, or its number from 1", option,
		          cli_quote(text).text);
	return choice;
}

struct link_choice
cli_link_choice(void)
{
	struct link_choice choice = { cli_columns(columns, "-c"), marks.at, marks.count,
		                      .conflict = CONFLICT_REFUSE };

	if (separator && (!*separator || strpbrk(separator, "\r\n")))
		cli_usage("-d is %s; it must be some text on one line", cli_quote(separator).text);
	choice.table.separator = separator && strcmp(separator, "\\t") == 0 ? "\t" : separator;
	choice.table.advice = "give the separator with -d";
	choice.table.linked = true;
	choice.table.counted = skipped != NULL;
	if (skipped)
		choice.table.skipped = cli_number(skipped, "-H", UINT64_MAX - 1);
	if (conflict)
		choice.conflict = cli_either(conflict, "-u", "first", "last") ? CONFLICT_LAST
		                                                              : CONFLICT_FIRST;
	return choice;
}

char
cli_decimal_mark(void)
{
	if (!decimal_mark_text)
		return '\0';
	if (strcmp(decimal_mark_text, ".") != 0 && strcmp(decimal_mark_text, ",") != 0)
		cli_usage("-D is %s; it must be '.' or ','", cli_quote(decimal_mark_text).text);
	return *decimal_mark_text;
}

void
cli_open_table(struct input *in, const char *path)
{
	input_open(in, path, &cli.report);
	if (input_starts_with(in, BINARY_MAGIC))
		cli_fail("the input is a map already; permfmt -t table prints it as a table");
	cli_check(detect_refuse_unreadable(in));
}
