#include <string.h>

#include "cli/records.h"
#include "ladder/drawing.h"

static const struct {
	const char *name;
	void (*draw)(const struct drawing *drawing, struct output *out);
} formats[] = { { "text", draw_text }, { "svg", draw_svg }, { "table", draw_table } };

static const char *
format_name(size_t index)
{
	return index < COUNT_OF(formats) ? formats[index].name : NULL;
}

static const char *format = "text", *even, *covered, *own, *traces, *top, *bottom;

static const struct option options[] = {
	{ 't', "to", "FORMAT",
	  "draw it, by default as text, or list who gets what: text, svg, table",
	  .value = &format },
	{ 'e', "even", NULL, "space the lines evenly", .value = &even },
	{ 'c', "cover", NULL, "the same, with the bottom labels covered", .value = &covered },
	{ 'p', "trace", "LINES",
	  "trace the tokens from these numbers or top labels, between commas", .value = &traces },
	{ 'l', "own-labels", NULL, "use the labels that a picture has above and below its lines",
	  .value = &own },
	{ 'T', "top", "FILE", "labels for the top, one a line", .value = &top },
	{ 'B', "bottom", "FILE", "labels for the bottom", .value = &bottom },
	{ 0 },
};

static const struct tool tool = {
	.name = "ladderdraw",
	.usage = "[-cel] [-t text|svg|table] [-p LINES] [-T FILE] [-B FILE] [file]",
	.about = "Draw all the stacked copies of a ladder, given as ladder2perm reads it.",
	.options = options,
};

static struct drawing drawing;

static void
read_ladder(struct lexer *lexer)
{
	const enum own_labels wanted = own ? OWN_USED : OWN_NOTED;

	cli_check(drawing_read(&drawing, lexer, top ? OWN_UNWANTED : wanted,
	                       bottom ? OWN_UNWANTED : wanted));
}

static void
read_labels(struct labels *labels, const char *path)
{
	const char *const ladder = cli.report.file;
	struct input in;

	input_open(&in, path, &cli.report);
	cli_check(labels_read(labels, &in));
	input_close(&in);
	cli.report.file = ladder;
}

/*
 * The line that an item of -p names. Plain digits are always a line's number. Anything else is
 * tried as a label first, even if it reads as a number, as a school class such as 3-1 does.
 */
static size_t
line_named(const char *text, size_t length)
{
	const bool digits = strspn(text, "0123456789") >= length;
	struct numeral number;
	size_t line = 0;
	const size_t labelled = digits ? 0 : labels_find(&drawing.top, text, length, &line);

	if (labelled > 1)
		cli_fail("%zu lines have the label %s; give -p the number of one", labelled,
		         quote(text, length).text);
	if (labelled == 1)
		return line;
	if (!numeral_parse_part(&number, text, length) || !numeral_is_natural(&number))
		cli_usage("-p has %s, which is neither a line's number nor a top label",
		          quote(text, length).text);
	if (number.size < 1 || number.size > drawing.lines)
		cli_fail("-p %" PRIu64 " is not one of the ladder's lines, 1 to %zu", number.size,
		         drawing.lines);
	return (size_t)number.size - 1;
}

static void
trace_all(const char *list)
{
	do {
		const char *const item = list + strspn(list, " ");
		size_t length = strcspn(item, ",");

		list = item + length;
		while (length > 0 && item[length - 1] == ' ')
			length--;
		drawing_trace(&drawing, line_named(item, length));
	} while (*list++);
}

int
main(int argc, char **argv)
{
	const char *const file = cli_one_file(cli_start(&tool, argc, argv));
	const size_t chosen = cli_pick(format, strlen(format), "-t", format_name);

	if (covered && formats[chosen].draw == draw_table)
		cli_usage("-c hides the bottom labels, which -t table would show; give only one");
	cli_distinct(file, top);
	cli_distinct(file, bottom);
	cli_distinct(top, bottom);
	cli_read_text(file, read_ladder);
	if (top)
		read_labels(&drawing.top, top);
	if (traces)
		trace_all(traces);
	if (bottom)
		read_labels(&drawing.bottom, bottom);
	drawing.covered = covered;
	drawing_arrange(&drawing, even || covered);
	formats[chosen].draw(&drawing, &cli.out);
	drawing_free(&drawing);
	return cli_finish();
}
