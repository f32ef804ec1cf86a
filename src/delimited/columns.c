#include "delimited/columns.h"

#include "base/machine.h"

static void
expect_cells(struct columns *columns, size_t fewest, size_t widest)
{
	columns->fewest = fewest;
	columns->widest = widest;
	columns->rows.most = 1 + (size_t)max64(columns->last, widest < SIZE_MAX ? widest : fewest);
}

/*
 * Between blanks an empty cell does not show, so a short row may be shifted. But a last column that
 * is not used, such as a command line, may hold blanks of its own.
 */
bool
columns_open(struct columns *columns, struct decoder *decoder, const struct table_choice *choice)
{
	const struct table_top *const top = &columns->top;

	*columns = (struct columns){ .choice = choice };
	if (!table_top_examine(&columns->top, decoder, choice))
		return false;
	columns->rows = (struct rows){ decoder, .dialect = top->dialect };
	columns->last = (size_t)max64(top->indexes[0], top->indexes[1]);
	if (!choice->picked)
		expect_cells(columns, 0, 2);
	else if (top->dialect.separator[0] == ' ' && columns->last + 1 < top->heading_cells)
		expect_cells(columns, top->heading_cells, SIZE_MAX);
	else
		expect_cells(columns, 0, top->heading_cells > 0 ? top->heading_cells : SIZE_MAX);
	return rows_skip_to(&columns->rows, top->first_line) || !decoder->in->report->failed;
}

static void
note_cells(const struct columns *columns)
{
	const struct rows *const rows = &columns->rows;
	const char *const separator = rows->dialect.separator;

	if (rows->count < columns->fewest)
		report_note(
			rows_report(rows), rows->line.number,
			"the row has fewer cells than the heading, so its columns may be shifted; "
			"save the table with tabs or commas");
	else if (columns->choice->picked)
		report_note(
			rows_report(rows), rows->line.number,
			"the row has more cells than the heading, so its columns may be shifted; "
			"if the heading lacks a column, give -H and pick by number");
	else
		report_note(rows_report(rows), rows->line.number,
		            "the row has more than two cells, parted by %s; %s 1,2 is assumed, or "
		            "pick others%s",
		            *separator == '\t'  ? "tabs"
		            : *separator == ' ' ? "blanks"
		                                : span_quote(span_of(separator)).text,
		            columns->choice->option,
		            *separator == '\t' && rows_cell(rows, 1).size == 0
		                    ? "; if tabs only align them, give -d ' '"
		                    : "");
}

bool
columns_next(struct columns *columns)
{
	struct rows *const rows = &columns->rows;

	if (!rows_next(rows)) {
		if (columns->most_cells == 0)
			return fail(rows_report(rows), "the input has no rows");
		if (columns->most_cells <= columns->last)
			return fail(rows_report(rows),
			            "no row has a column %zu; the widest has %zu",
			            columns->last + 1, columns->most_cells);
		return false;
	}
	if (rows->width > columns->widest || rows->count < columns->fewest) {
		note_cells(columns);
		expect_cells(columns, 0, SIZE_MAX);
	}
	columns->most_cells = (size_t)max64(columns->most_cells, rows->count);
	columns->cells[0] = rows_cell(rows, columns->top.indexes[0]);
	columns->cells[1] = rows_cell(rows, columns->top.indexes[1]);
	return true;
}

void
columns_close(struct columns *columns)
{
	rows_free(&columns->rows);
}
