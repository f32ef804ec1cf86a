/* A ladder in box-drawing characters, with traced paths heavy; and the table of who gets what. */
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

/*
 * The character where a line crosses a row. `left` and `right` say which side has a rung; `enters`
 * and `leaves`, whether a traced token is on the line above the row and below it.
 */
static const char *
junction(bool left, bool right, bool enters, bool leaves)
{
	static const char *const rights[] = { "├", "┡", "┢", "┣" };
	static const char *const lefts[] = { "┤", "┩", "┪", "┫" };

	if (left || right)
		return (right ? rights : lefts)[enters + 2 * leaves];
	return enters ? "┃" : "│";
}

/* A row past the last has no rungs. Moves the tokens through it. */
static void
draw_row(const struct drawing *drawing, size_t row, struct tokens *tokens, struct output *out)
{
	const struct tokens before = *tokens;
	bool left = false;

	if (row < drawing->rows)
		drawing_descend(drawing, row, tokens);
	repeat(out, " ", drawing->centres[0]);
	for (size_t l = 0; l < drawing->lines; l++) {
		const bool right = row < drawing->rows && drawing_has_rung(drawing, row, l);
		const bool enters = before.on[l], leaves = tokens->on[l];
		const char *const between = !right ? " " : enters || leaves ? "━" : "─";

		output_text(out, junction(left, right, enters, leaves));
		if (l + 1 < drawing->lines)
			repeat(out, between, drawing->centres[l + 1] - drawing->centres[l] - 1);
		left = right;
	}
	output_byte(out, '\n');
}

void
draw_text(const struct drawing *drawing, struct output *out)
{
	struct tokens tokens = drawing->traced;

	draw_labels(drawing, &drawing->top, out);
	draw_row(drawing, drawing->rows, &tokens, out);
	for (size_t row = 0; row <= drawing->rows; row++)
		draw_row(drawing, row, &tokens, out);
	if (drawing->covered) {
		repeat(out, "▒", drawing->width);
		output_byte(out, '\n');
	} else {
		draw_labels(drawing, &drawing->bottom, out);
	}
}

void
draw_table(const struct drawing *drawing, struct output *out)
{
	for (size_t start = 0; start < drawing->lines; start++) {
		size_t line = start;

		if (drawing->trace_count > 0 && !drawing->traced.on[start])
			continue;
		for (size_t row = 0; row < drawing->rows; row++)
			line = drawing_cross(drawing, row, line);
		output_text(out, drawing->top.at[start].text);
		output_byte(out, '\t');
		output_text(out, drawing->bottom.at[line].text);
		output_byte(out, '\n');
	}
}
