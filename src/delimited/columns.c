#include "delimited/columns.h"

#include "base/machine.h"
#include "text/decoder.h"
#include "text/vocabulary.h"

bool
columns_open(struct columns *columns, struct input *in, const struct table_choice *choice)
{
	struct decoder decoder;

	*columns = (struct columns){ .rows.in = in, .choice = choice };
	decoder_start(&decoder, in);
	columns->marked = input_offset(in) > 0 && !in->utf16;
	if (!table_top_examine(&columns->top, in, choice))
		return false;
	columns->rows.dialect = columns->top.dialect;
	return true;
}

static void
count_cells(struct columns *columns)
{
	const struct rows *const rows = &columns->rows;
	const bool only_name = rows->count == 1 && !dialect_has_borders(&rows->dialect);

	columns->widest = (size_t)max64(columns->widest, rows->count);
	columns->may_be_plain = !rows->echo && columns->widest >= columns->top.cells &&
	                        plain_rows_possible(&rows->dialect);
	if (columns->count == 0)
		columns->first_cells = list_cells(rows);
	else if (!columns->long_line && rows->count > columns->top.cells &&
	         !columns_end_in_free_text(&columns->top))
		columns->long_line = rows->line;
	else if (!columns->short_line && rows->count < columns->top.cells && !only_name)
		columns->short_line = rows->line;
}

/* Above the first row, a '#' line is a comment. But `#general,root` looks like a row. */
static void
note_hash_row(const struct columns *columns, struct span line)
{
	const char *const separator = columns->top.dialect.separator;
	const size_t gap = span_find(line, separator);

	if (gap == line.size || *separator == ' ' || is_plain_comment(line) ||
	    columns->choice->counted || columns->top.looks >= LOOKS_LIKELY)
		return;
	line = span_after(line, gap + strlen(separator));
	if (!heading_is_usual((struct span){ line.at, span_find(line, separator) }))
		report_note(columns->rows.in->report, columns->rows.line,
		            "this line is taken for a comment; if it is a row, give -H 0");
}

/* Whether the line at hand is a title, a comment or a part of the frame. */
static bool
is_no_row(struct columns *columns)
{
	const struct table_top *const top = &columns->top;
	const struct rows *const rows = &columns->rows;
	const struct span line = rows_line(rows);

	columns->doubtful = false;
	if (rows->line < top->first_line && may_be_comment(line))
		note_hash_row(columns, line);
	if (rows->line <= max64(top->first_line, top->rule_line))
		return rows->line != top->first_line;
	if (!may_be_comment(line) || (top->hash_names && !is_plain_comment(line)))
		return rows_at_frame(rows);
	columns->doubtful = true;
	return strcmp(top->dialect.separator, " ") == 0;
}

/* Such a line may lie in any place, since streams can be joined. */
static bool
check_not_stream(const struct rows *rows)
{
	const struct span line = { (const char *)rows->in->at, rows->size };

	return !span_starts_any_case(line, span_of("#succ ")) || !span_holds(line, "=") ||
	       fail_at(rows->in->report, rows->line,
	               "%s is a line of a stream, and not of a table; permfmt -t table prints a "
	               "map as one",
	               span_quote(line).text);
}

bool
columns_next_slowly(struct columns *columns)
{
	struct rows *const rows = &columns->rows;
	const size_t *const indexes = columns->top.indexes;

	while (rows_next_line(rows) && (*rows->in->at != '#' || check_not_stream(rows))) {
		if (is_no_row(columns))
			continue;
		if (!rows_split(rows))
			return false;
		if (columns->doubtful ? rows->count == max64(columns->top.cells, 2) &&
		                                rows_cell(rows, indexes[0]).size > 0
		                      : rows->width > 0) {
			count_cells(columns);
			return true;
		}
	}
	if (columns->widest <= max64(indexes[0], indexes[1]) &&
	    (columns->choice->picked || !columns->choice->one_column))
		report_error(rows->in->report, 0, "no row has a column %zu; the widest has %zu",
		             (size_t)max64(indexes[0], indexes[1]) + 1, columns->widest);
	return false;
}

/* Where no row spells out an empty last cell, a short row has only left its last cells out. */
static bool
check_under_heading(const struct columns *columns)
{
	const struct table_top *const top = &columns->top;
	struct report *const report = columns->rows.in->report;
	const bool spelled = columns->empty_last_line || dialect_has_borders(&top->dialect);

	if (columns->long_line)
		return fail_at(
			report, columns->long_line,
			"the row has more cells than the heading's %zu; put a cell that holds "
			"the separator in double quotes",
			top->cells - top->unheaded);
	if (columns->short_line && spelled)
		return fail_at(
			report, columns->short_line,
			"the row has fewer cells than the heading's %zu, so its columns may be "
			"shifted",
			top->cells - top->unheaded);
	if (columns->short_line && columns_end_in_free_text(top))
		report_note(
			report, columns->short_line,
			"the row has fewer cells than the heading, so its columns may be shifted; "
			"save the table with tabs or commas");
	return true;
}

bool
columns_check_cells(const struct columns *columns, bool headed)
{
	const struct table_top *const top = &columns->top;
	const char *const separator = top->dialect.separator, *const option =
								      columns->choice->option;
	const char *const aligned =
		*separator == '\t' ? "; if tabs only align them, give -d ' '" : "";
	const bool assumed = columns->wide_line && !top->picked && !columns->choice->one_column;
	struct report *const report = columns->rows.in->report;

	if (headed && assumed && columns->wide_line == top->first_line)
		return fail_at(report, top->first_line,
		               "pick two of the %zu columns with %s; they are %s",
		               top->cells - top->unheaded, option, columns->first_cells.text);
	if (!headed && top->likeliest[1] != top->indexes[1])
		return fail(report,
		            "column %zu names more rows than column 2 does; if it holds the "
		            "parents, give %s 1,%zu, or else %s 1,2%s",
		            top->likeliest[1] + 1, option, top->likeliest[1] + 1, option, aligned);
	if (!headed && assumed)
		report_note(report, columns->wide_line,
		            "the row has more than two cells, parted by %s; %s 1,2 is assumed, or "
		            "pick others%s",
		            *separator == '\t'  ? "tabs"
		            : *separator == ' ' ? "blanks"
		                                : span_quote(span_of(separator)).text,
		            option, aligned);
	return !headed || check_under_heading(columns);
}

void
columns_close(struct columns *columns)
{
	rows_free(&columns->rows);
}
