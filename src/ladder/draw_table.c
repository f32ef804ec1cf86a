/* Who gets what. */
#include "ladder/drawing.h"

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
