#include <stdio.h>

#include "base/bits.h"
#include "base/meter.h"
#include "hierarchy/hierarchy.h"

/* How many columns have a heading. Sets *column to one of them. */
static size_t
count_columns(struct column *column, struct held_rows *held, struct span heading)
{
	size_t index = 0;
	const size_t count = held->headed ? count_heading(held_split(held, 0), heading, &index) : 0;

	if (count > 0)
		*column = (struct column){ held, index + held->columns->top.unheaded };
	return count;
}

bool
column_exists(struct hierarchy *hierarchy, struct span heading)
{
	struct column column;

	return count_columns(&column, &hierarchy->own, heading) +
	               count_columns(&column, &hierarchy->joined, heading) >
	       0;
}

static bool
find_by_number(struct column *column, struct held_rows *held, size_t index)
{
	*column = (struct column){ held, index };
	if (index < held->columns->widest)
		return true;
	held->in.report->file = held->in.name;
	return fail(held->in.report, "no row has a column %zu; the widest has %zu", index + 1,
	            held->columns->widest);
}

bool
column_find(struct column *column, struct hierarchy *hierarchy, struct span name)
{
	struct held_rows *const own = &hierarchy->own, *const joined = &hierarchy->joined;
	struct report *const report = own->in.report;
	struct column_choice choice;

	if (column_choice_parse(&choice, name) && choice.heading.size == 0)
		return find_by_number(column, own, choice.index);
	size_t count = count_columns(column, joined, choice.heading);

	/* A joined table's first column holds the names, as one of the table's own does. */
	if (count == 1 && column->index == 0 && count_columns(column, own, choice.heading) > 0)
		count = 0;
	count += count_columns(column, own, choice.heading);
	if (count > 0)
		return count == 1 ||
		       fail(report, "two columns are headed %s; give the number of one%s",
		            span_quote(name).text,
		            joined->columns ? ", or for a joined one, j2 or the like" : "");
	if (joined->columns && name.at[0] == 'j' &&
	    column_choice_parse(&choice, span_after(name, 1)) && choice.heading.size == 0)
		return find_by_number(column, joined, choice.index);
	if (!own->headed)
		return fail(
			report,
			"no column is headed %s, since the table has no heading; give its number",
			span_quote(name).text);
	return fail(report, "no column is headed %s; the heading has %s%s%s", span_quote(name).text,
	            own->columns->first_cells.text, joined->headed ? ", and the joined one " : "",
	            joined->headed ? joined->columns->first_cells.text : "");
}

struct span *
point_cells_read(struct hierarchy *hierarchy, struct column column)
{
	struct span *const cells = memory_get(hierarchy->table.map.n, sizeof *cells);

	meter_start("reading cells", column.held->count);
	for (uint64_t row = 0; row < column.held->count; meter_tick(row++)) {
		const uint32_t point = held_point(column.held, row);

		if (point == NO_POINT || cells[point].size > 0)
			continue;
		const struct rows *const rows = held_split(column.held, row);
		struct span *const cell = &cells[point];

		*cell = columns_cell(column.held->columns, column.index);
		if (cell->size == 0 || !rows->cells[column.index].escaped)
			continue;
		memory_extend(&hierarchy->copies, hierarchy->copy_count + 1);
		cell->at = hierarchy->copies[hierarchy->copy_count++] =
			memcpy(memory_get(cell->size + NAMES_SLACK, 1), cell->at, cell->size);
	}
	for (uint64_t x = 0; x < hierarchy->table.map.n; x++)
		if (!cells[x].at)
			cells[x].at = "";
	return cells;
}

uint64_t *
points_with_cell(const struct hierarchy *hierarchy, struct column column, struct span cell)
{
	uint64_t *const points = bits_new(hierarchy->table.map.n);

	meter_start("reading cells", column.held->count);
	for (uint64_t row = 0; row < column.held->count; meter_tick(row++)) {
		if (held_point(column.held, row) == NO_POINT)
			continue;
		(void)held_split(column.held, row);
		if (span_equals(columns_cell(column.held->columns, column.index), cell))
			bits_add(points, held_point(column.held, row));
	}
	return points;
}

bool
point_numbers_read(struct decimals *numbers, uint64_t *given, const struct hierarchy *hierarchy,
                   struct column column)
{
	struct held_rows *const held = column.held;
	struct report *const report = held->in.report;

	*numbers = (struct decimals){ hierarchy->table.map.n, report, hierarchy->decimal_mark,
		                      .semicolons = *held->columns->top.dialect.separator == ';' };
	decimals_start(numbers);
	report->file = held->in.name;
	meter_start("reading numbers", held->count);
	for (uint64_t row = 0; row < held->count; meter_tick(row++)) {
		if (held_point(held, row) == NO_POINT)
			continue;
		const struct span cell = rows_cell(held_split(held, row), column.index);

		if (is_missing_number(cell))
			continue;
		if (!decimals_add(numbers, held_point(held, row), cell,
		                  held->lines ? held->lines[row]
		                              : table_line(&hierarchy->table, row))) {
			report_extend(report, ", in column %zu", column.index + 1);
			return false;
		}
		bits_add(given, held_point(held, row));
	}
	if (!decimals_finish(numbers))
		return false;
	report->file = hierarchy->own.in.name;
	return true;
}

/* In `taken`, each has a colon before it, since a name cannot be empty. Long ones are cut. */
void
heading_list_add(struct heading_list *headings, struct span heading)
{
	enum { SUFFIX_SIZE = 32 };
	char *const text = memcpy(memory_get(heading.size + SUFFIX_SIZE + NAMES_SLACK, 1),
	                          heading.at, heading.size);
	char small[256 + SUFFIX_SIZE + NAMES_SLACK] = ":";
	const size_t kept = min_size(heading.size, 255);
	struct report ignored = { 0 };
	size_t suffix = 0;
	uint32_t number = 0;

	for (size_t i = 0; i < kept; i++)
		small[1 + i] =
			(char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
	for (size_t next = 2; names_add(&headings->taken, (struct span){ small, 1 + kept + suffix },
	                                &number, &ignored) &&
	                      number < headings->count;
	     next++)
		suffix = (size_t)snprintf(small + 1 + kept, SUFFIX_SIZE, "_%zu", next);
	memcpy(text + heading.size, small + 1 + kept, suffix);
	memory_extend(&headings->texts, headings->count + 1);
	headings->texts[headings->count] = text;
	memory_extend(&headings->at, headings->count + 1);
	headings->at[headings->count++] = (struct span){ text, heading.size + suffix };
}

void
heading_list_add_row(struct heading_list *headings, const struct rows *rows, size_t unheaded)
{
	for (size_t i = 0; i < unheaded + rows->count; i++)
		heading_list_add(headings,
		                 i < unheaded ? span_of("") : rows_cell(rows, i - unheaded));
}

void
heading_list_free(struct heading_list *headings)
{
	for (size_t i = 0; i < headings->count; i++)
		memory_free(headings->texts[i]);
	memory_free(headings->texts);
	memory_free(headings->at);
	names_free(&headings->taken);
}
