/* A ladder as SVG. Labels are in a fixed-width font, so the text's spacing holds here too. */
#include "io/escape.h"
#include "ladder/drawing.h"

/* In pixels. A cell is a little wider than a character of the font, and half a wide one. */
enum { FONT = 15, CELL = 10, ROW = 24, MARGIN = 16, LINES_TOP = MARGIN + FONT + 10 };

#define INK "#33404d"
#define TRACE_INK "#d9381e"

static size_t
x_of(const struct drawing *drawing, size_t line)
{
	return MARGIN + CELL * drawing->centres[line] + CELL / 2;
}

/* The lines end at the row past the last. */
static size_t
y_of(size_t row)
{
	return LINES_TOP + ROW * (row + 1);
}

static void
draw_frame(const struct drawing *drawing, struct output *out)
{
	output_text(out, "<g stroke=\"" INK "\" stroke-width=\"2\" stroke-linecap=\"round\">\n");
	for (size_t l = 0; l < drawing->lines; l++)
		output_format(out, "<path d=\"M%zu %dV%zu\"/>\n", x_of(drawing, l), LINES_TOP,
		              y_of(drawing->rows));
	for (size_t row = 0; row < drawing->rows; row++)
		for (size_t l = 0; l < drawing->lines; l++)
			if (drawing_has_rung(drawing, row, l))
				output_format(out, "<path d=\"M%zu %zuH%zu\"/>\n", x_of(drawing, l),
				              y_of(row), x_of(drawing, l + 1));
	output_text(out, "</g>\n");
}

/* Returns the line on which the token ends. */
static size_t
draw_trace(const struct drawing *drawing, struct output *out)
{
	size_t token = drawing->trace;

	output_format(out,
	              "<path fill=\"none\" stroke=\"" TRACE_INK
	              "\" stroke-width=\"5\" stroke-linecap=\"round\" "
	              "stroke-linejoin=\"round\" d=\"M%zu %d",
	              x_of(drawing, token), LINES_TOP);
	for (size_t row = 0; row < drawing->rows; row++) {
		const size_t after = drawing_cross(drawing, row, token);

		if (after != token)
			output_format(out, "V%zuH%zu", y_of(row), x_of(drawing, after));
		token = after;
	}
	output_format(out, "V%zu\"/>\n", y_of(drawing->rows));
	return token;
}

static void
draw_labels(const struct drawing *drawing, const struct labels *labels, size_t y, size_t traced,
            struct output *out)
{
	for (size_t l = 0; l < drawing->lines; l++) {
		output_format(out, "<text x=\"%zu\" y=\"%zu\"%s>", x_of(drawing, l), y,
		              l == traced ? " fill=\"" TRACE_INK "\" font-weight=\"bold\"" : "");
		escape_xml(out, labels->at[l].text);
		output_text(out, "</text>\n");
	}
}

void
draw_svg(const struct drawing *drawing, struct output *out)
{
	const size_t width = 2 * MARGIN + CELL * drawing->width,
		     bottom = y_of(drawing->rows) + FONT + 8;

	output_format(out,
	              "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" "
	              "viewBox=\"0 0 %zu %zu\">\n"
	              "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n",
	              width, bottom + MARGIN, width, bottom + MARGIN);
	draw_frame(drawing, out);
	const size_t end = drawing->trace == NO_TRACE ? NO_TRACE : draw_trace(drawing, out);

	output_format(out,
	              "<g fill=\"" INK
	              "\" font-family=\"monospace\" font-size=\"%d\" text-anchor=\"middle\">\n",
	              FONT);
	draw_labels(drawing, &drawing->top, MARGIN + FONT, drawing->trace, out);
	draw_labels(drawing, &drawing->bottom, bottom, end, out);
	output_text(out, "</g>\n</svg>\n");
}
