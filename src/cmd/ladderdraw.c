#include "cli/records.h"
#include "ladder/drawing.h"

static const char *format = "text", *trace, *top, *bottom;

static const struct option options[] = {
	{ 't', "FORMAT", "draw as text (the default) or svg", .value = &format },
	{ 'p', "LINE", "trace the token from this line", .value = &trace },
	{ 'T', "FILE", "labels for the top, one a line", .value = &top },
	{ 'B', "FILE", "labels for the bottom", .value = &bottom },
	{ 0 },
};

static const struct tool tool = {
	.name = "ladderdraw",
	.usage = "[-t text|svg] [-p LINE] [-T FILE] [-B FILE] [file]",
	.about = "Draw the D stacked copies of a ladder (N M D, then M rungs).",
	.options = options,
};

static struct drawing drawing;

static void
read_ladder(struct lexer *lexer)
{
	cli_check(drawing_read(&drawing, lexer));
}

static void
read_labels(struct labels *labels, const char *path)
{
	struct input in;

	cli_check(input_open(&in, path, &cli.report) && labels_read(labels, &in) && !in.failed);
	input_close(&in);
}

int
main(int argc, char **argv)
{
	const char *const file = cli_one_file(cli_start(&tool, argc, argv));
	const bool svg = cli_either(format, "-t", "text", "svg");
	const uint64_t traced = trace ? cli_number(trace, "-p", UINT64_MAX) : 0;

	cli_distinct(file, top);
	cli_distinct(file, bottom);
	cli_distinct(top, bottom);
	cli_read_text(file, read_ladder);
	if (trace)
		cli_check(drawing_trace(&drawing, traced, &cli.report));
	if (top)
		read_labels(&drawing.top, top);
	if (bottom)
		read_labels(&drawing.bottom, bottom);
	drawing_arrange(&drawing);
	(svg ? draw_svg : draw_text)(&drawing, &cli.out);
	drawing_free(&drawing);
	return cli_finish();
}
