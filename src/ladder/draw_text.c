/* A ladder in box-drawing characters; the traced path is heavy. */
#include "ladder/drawing.h"

static void
repeat(struct output *out, const char *text, size_t count)
{
	while (count-- > 0)
		output_text(out, text);
}

static void
draw_labels(const struct drawing *drawing, const struct labels *labels, struct output *out)
{
	size_t column = 0;

	for (size_t l = 0; l < drawing->lines; l++) {
		const struct label *const label = &labels->at[l];
		const size_t start = drawing->centres[l] - label->width / 2;

		if (label->text[0] == '\0')
			continue;
		repeat(out, " ", start - column);
		output_text(out, label->text);
		column = start + label->width;
	}
	output_byte(out, '\n');
}

/* What stands on a line, given its rungs and whether the token enters and leaves the row on it. */
static const char *
junction(bool left, bool right, bool enters, bool leaves)
{
	if (right)
		return enters ? "┡" : leaves ? "┢" : "├";
	if (left)
		return enters ? "┩" : leaves ? "┪" : "┤";
	return enters ? "┃" : "│";
}

/* A row past the last has no rungs. Returns the line on which the token leaves. */
static size_t
draw_row(const struct drawing *drawing, size_t row, size_t token, struct output *out)
{
	const size_t after = row < drawing->rows ? drawing_cross(drawing, row, token) : token;
	bool left = false;

	repeat(out, " ", drawing->centres[0]);
	for (size_t l = 0; l < drawing->lines; l++) {
		const bool right = row < drawing->rows && drawing_has_rung(drawing, row, l);
		const char *const between = !right ? " " : l == token || l == after ? "━" : "─";

		output_text(out, junction(left, right, l == token, l == after));
		if (l + 1 < drawing->lines)
			repeat(out, between, drawing->centres[l + 1] - drawing->centres[l] - 1);
		left = right;
	}
	output_byte(out, '\n');
	return after;
}

void
draw_text(const struct drawing *drawing, struct output *out)
{
	size_t token = drawing->trace;

	draw_labels(drawing, &drawing->top, out);
	(void)draw_row(drawing, drawing->rows, token, out);
	for (size_t row = 0; row <= drawing->rows && !out->failed; row++)
		token = draw_row(drawing, row, token, out);
	draw_labels(drawing, &drawing->bottom, out);
}
