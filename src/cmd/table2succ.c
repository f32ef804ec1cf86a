#include "cli/records.h"
#include "delimited/successors.h"
#include "format/detect.h"

static const char *columns, *separator, *skipped, *conflict;
static struct repeated marks;

static const struct option options[] = {
	{ 'c', "FROM,TO",
	  "the columns of a point and its successor, by number or heading (default: 1,2)",
	  .value = &columns },
	{ 'd', "TEXT", "the separator, in place of the one detected; ' ' means runs of blanks",
	  .value = &separator },
	{ 'H', "LINES", "so many lines at the top are not data, and all the rest are",
	  .value = &skipped },
	{ 'r', "MARK", "this successor marks a root, as NULL and -1 do; may be repeated",
	  .all = &marks },
	{ 'u', "WHICH", "of a point's several rows, use the first or the last",
	  .value = &conflict },
	{ 0 },
};

static const struct tool tool = {
	.name = "table2succ",
	.usage = "[option...] [file...]",
	.about = "Turn each table of names and successors, such as child,parent, into a map.",
	.options = options,
	.traits = WRITES_STREAM,
};

static struct successor_choice choice;
static struct writer writer;

static void
convert(struct lexer *lexer)
{
	struct names names;
	struct map map;

	if (lexer_meets_magic(lexer))
		cli_fail("the input is a map already; permfmt -t table prints it as a table");
	cli_check(detect_refuse_unreadable(lexer_input(lexer)) &&
	          successors_read(&map, &names, lexer_decoder(lexer), &choice));
	cli_print_notes();
	cli_check(writer_put_map(&writer, &(struct record){ .n = map.n, .names = &names }, &map));
	names_free(&names);
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_start(&tool, argc, argv);

	choice = (struct successor_choice){ cli_columns(columns, "-c"), marks.at, marks.count,
		                            CONFLICT_REFUSE };
	if (separator && (!*separator || strpbrk(separator, "\r\n")))
		cli_usage("-d is %s; it must be some text on one line", cli_quote(separator).text);
	choice.table.separator = separator && strcmp(separator, "\\t") == 0 ? "\t" : separator;
	choice.table.advice = "give the separator with -d";
	choice.table.counted = skipped != NULL;
	if (skipped)
		choice.table.skipped = cli_number(skipped, "-H", UINT64_MAX - 1);
	if (conflict)
		choice.conflict = cli_either(conflict, "-u", "first", "last") ? CONFLICT_LAST
		                                                              : CONFLICT_FIRST;
	writer = cli_stream_writer();
	cli_each_text(files, convert);
	return cli_finish();
}
