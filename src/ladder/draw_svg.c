/* A ladder as SVG. Labels are in a fixed-width font, so the text's spacing holds here too. */
#include "io/escape.h"
#include "ladder/drawing.h"

/* In pixels. A cell is a little wider than a character of the font, and half a wide one. */
enum { FONT = 15, CELL = 10, ROW = 24, MARGIN = 16, LINES_TOP = MARGIN + FONT + 10 };

#define LINE_COLOUR "#33404d"
#define COVER_COLOUR "#c9d1d9"

/* Two traced tokens that cross on one rung pass this far above and below it. */
enum { PASSING = 3 };

/*
 * The colour of a token, as 0xRRGGBB. After the first few, hues go round in steps that are prime to
 * their number, so no two are the same and those in a row are far apart.
 */
static unsigned
colour_of(unsigned token)
{
	static const unsigned first[] = { 0xd9381e, 0x1f6fd0, 0x1a9641, 0xe08a00,
		                          0x8e44ad, 0x00a0a8, 0xe0479e, 0x7a5230 };
	enum { LOW = 0x20, SPAN = 0xa0, HUES = 6 * SPAN, HUE_STEP = 367 };
	unsigned colour = 0;

	if (token <= COUNT_OF(first))
		return first[token - 1];
	for (unsigned channel = 0; channel < 3; channel++) {
		const unsigned hue = (token * HUE_STEP + 2 * SPAN * channel) % HUES;
		const unsigned away = hue < HUES / 2 ? hue : HUES - hue;

		colour = colour << 8 | (LOW + (away < SPAN       ? SPAN
		                               : away < 2 * SPAN ? 2 * SPAN - away
		                                                 : 0));
	}
	return colour;
}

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
	output_text(out,
	            "<g stroke=\"" LINE_COLOUR "\" stroke-width=\"2\" stroke-linecap=\"round\">\n");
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

/* Draws the path of the token that starts on a line, and marks in `ends` where it ends. */
static void
draw_trace(const struct drawing *drawing, size_t line, struct tokens *ends, struct output *out)
{
	struct tokens tokens = drawing->traced;

	output_format(
		out,
		"<path fill=\"none\" stroke=\"#%06x\" stroke-width=\"5\" stroke-linecap=\"round\" "
		"stroke-linejoin=\"round\" d=\"M%zu %d",
		colour_of(tokens.on[line]), x_of(drawing, line), LINES_TOP);
	for (size_t row = 0; row < drawing->rows; row++) {
		const size_t after = drawing_cross(drawing, row, line), y = y_of(row);

		if (after != line)
			output_format(out, "V%zuH%zu",
			              !tokens.on[after] ? y
			              : after > line    ? y - PASSING
			                                : y + PASSING,
			              x_of(drawing, after));
		drawing_descend(drawing, row, &tokens);
		line = after;
	}
	output_format(out, "V%zu\"/>\n", y_of(drawing->rows));
	ends->on[line] = tokens.on[line];
}

/* A band in place of the bottom labels, which overlaps the ends of the lines. */
static void
draw_cover(const struct drawing *drawing, struct output *out)
{
	output_format(
		out,
		"<rect x=\"%d\" y=\"%zu\" width=\"%zu\" height=\"%d\" rx=\"6\" fill=\"" COVER_COLOUR
		"\"/>\n",
		MARGIN / 2, y_of(drawing->rows) - 4, MARGIN + CELL * drawing->width, FONT + 20);
}

static void
draw_labels(const struct drawing *drawing, const struct labels *labels, size_t y,
            const struct tokens *tokens, struct output *out)
{
	for (size_t l = 0; l < drawing->lines; l++) {
		output_format(out, "<text x=\"%zu\" y=\"%zu\"", x_of(drawing, l), y);
		if (tokens->on[l])
			output_format(out, " fill=\"#%06x\" font-weight=\"bold\"",
			              colour_of(tokens->on[l]));
		output_byte(out, '>');
		escape_xml(out, labels->at[l].text);
		output_text(out, "</text>\n");
	}
}

void
draw_svg(const struct drawing *drawing, struct output *out)
{
	const size_t width = 2 * MARGIN + CELL * drawing->width;
	const size_t bottom = y_of(drawing->rows) + FONT + 8;
	struct tokens ends = { { 0 } };

	output_format(out,
	              "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" "
	              "viewBox=\"0 0 %zu %zu\">\n"
	              "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n",
	              width, bottom + MARGIN, width, bottom + MARGIN);
	draw_frame(drawing, out);
	for (size_t l = 0; l < drawing->lines; l++)
		if (drawing->traced.on[l])
			draw_trace(drawing, l, &ends, out);

	output_format(out,
	              "<g fill=\"" LINE_COLOUR
	              "\" font-family=\"monospace\" font-size=\"%d\" text-anchor=\"middle\">\n",
	              FONT);
	draw_labels(drawing, &drawing->top, MARGIN + FONT, &drawing->traced, out);
	if (drawing->covered)
		draw_cover(drawing, out);
	else
		draw_labels(drawing, &drawing->bottom, bottom, &ends, out);
	output_text(out, "</g>\n</svg>\n");
}
