#include "hierarchy/hierarchy.h"

#include <stdio.h>

#include "base/bits.h"

const struct rows *
held_split(struct held_rows *held, uint64_t row)
{
	struct rows *const rows = &held->columns->rows;
	const struct span text = held_row(held, row);

	if (!held->columns->may_be_plain ||
	    !plain_row_split(rows, text.at, held->columns->top.cells)) {
		held->in.at = (const uint8_t *)text.at;
		rows->size = text.size;
		(void)rows_split(rows);
	}
	return rows;
}

struct cell_list
hierarchy_list_loop(const struct hierarchy *hierarchy, uint32_t point)
{
	const struct table *const table = &hierarchy->table;
	struct cell_list list = { "" };
	size_t used = 0;

	for (uint32_t x = point;; x = table->map.next[x]) {
		const struct quote name = span_quote(table_name(table, x));
		const bool fits = used + strlen(name.text) + sizeof " ->  -> ..." <=
		                  sizeof list.text,
			   first = used == 0;

		used += (size_t)snprintf(list.text + used, sizeof list.text - used, "%s%s",
		                         first ? "" : " -> ", fits ? name.text : "...");
		if (!fits || (x == point && !first))
			return list;
	}
}

uint64_t
hierarchy_line(const struct hierarchy *hierarchy, uint32_t point)
{
	for (uint64_t row = 0; row < hierarchy->own.count; row++)
		if (held_point(&hierarchy->own, row) == point)
			return table_line(&hierarchy->table, row);
	return 0;
}

static bool
refuse_loops(const struct hierarchy *hierarchy)
{
	const struct cycle *cycle = hierarchy->shape.cycles;

	if (hierarchy->shape.longest_cycle == 1)
		return true;
	while (cycle->length == 1)
		cycle++;
	return fail_at(hierarchy->table.report, hierarchy_line(hierarchy, cycle->root),
	               "the rows make a loop: %s",
	               hierarchy_list_loop(hierarchy, cycle->root).text);
}

static void
hold_own_rows(struct hierarchy *hierarchy)
{
	struct table *const table = &hierarchy->table;
	struct held_rows *const own = &hierarchy->own;
	const char *end = (const char *)own->in.buffer;

	own->columns = &table->columns;
	own->headed = table->headed;
	own->count = table->row_count;
	own->places = table->row_places;
	for (uint64_t row = 0; row < own->count; row++) {
		const struct span text = held_row(own, row);

		hierarchy->longest_row =
			max64(hierarchy->longest_row, (uint64_t)(text.at + text.size - end));
		end = text.at + text.size;
	}
	if (own->count == own->headed + table->points_with_rows)
		return;
	own->points = memory_get(own->count, sizeof *own->points);
	for (uint64_t row = 0; row < own->count; row++)
		own->points[row] = table->facts[row].role <= ROW_REPEAT
		                           ? table->name_points[table->links[2 * row]]
		                           : NO_POINT;
}

bool
hierarchy_read(struct hierarchy *hierarchy, const struct link_choice *choice)
{
	struct table *const table = &hierarchy->table;
	struct map copy;

	if (!table_read(table, &hierarchy->own.in, choice))
		return false;
	if (table->row_count >= UINT32_MAX)
		return fail(table->report, "there are too many rows; the limit is just under 2^32");
	hold_own_rows(hierarchy);
	if (!choice->lenient)
		table_free_links(table);
	map_copy(&copy, &table->map);
	shape_find(&hierarchy->shape, &copy, SHAPE_PLACES);
	hierarchy->upstream.map = &table->map;
	return choice->lenient || refuse_loops(hierarchy);
}

static bool
add_joined_row(struct hierarchy *hierarchy, uint32_t point, uint64_t *joined_points)
{
	struct held_rows *const joined = &hierarchy->joined;
	const struct rows *const rows = &joined->columns->rows;

	if (point != NO_POINT && bits_has(joined_points, point)) {
		uint64_t first = 0;

		while (joined->points[first] != point)
			first++;
		return fail_at(joined->in.report, rows->line,
		               "%s has a row on line %" PRIu64
		               " too, but a joined table may have only one",
		               span_quote(joined->columns->cells[0]).text, joined->lines[first]);
	}
	if (point != NO_POINT)
		bits_add(joined_points, point);
	memory_extend(&joined->places, joined->count + 1);
	memory_extend(&joined->points, joined->count + 1);
	memory_extend(&joined->lines, joined->count + 1);
	joined->places[joined->count] = rows_place(rows);
	joined->points[joined->count] = point;
	joined->lines[joined->count++] = rows->line;
	return true;
}

bool
hierarchy_join(struct hierarchy *hierarchy)
{
	static const struct table_choice choice = { .option = "-j",
		                                    .advice = "",
		                                    .one_column = true };
	struct held_rows *const joined = &hierarchy->joined;
	struct columns *const columns = joined->columns = &hierarchy->joined_columns;
	uint64_t *const joined_points = bits_new(hierarchy->table.map.n);
	bool going = columns_open(columns, &joined->in, &choice);

	if (going)
		input_need_all(&joined->in);
	while (going && columns_next(columns)) {
		const uint32_t point = table_find(&hierarchy->table, columns->cells[0]);

		if (columns->count == 1)
			joined->headed = columns_have_heading(columns, point != NO_POINT, true);
		if (joined->headed && columns->count == 1)
			going = add_joined_row(hierarchy, NO_POINT, joined_points);
		else if (point != NO_POINT)
			going = add_joined_row(hierarchy, point, joined_points);
	}
	memory_free(joined_points);
	if (joined->in.report->failed || !columns_check_cells(columns, joined->headed))
		return false;
	return joined->count > joined->headed ||
	       fail(joined->in.report, "no cell of the first column is the name of a row");
}

const uint32_t *
hierarchy_counts(struct hierarchy *hierarchy)
{
	if (!hierarchy->counts)
		hierarchy->counts = upstream_counts(&hierarchy->upstream);
	return hierarchy->counts;
}

const uint32_t *
hierarchy_ranks(struct hierarchy *hierarchy)
{
	if (!hierarchy->ranks)
		hierarchy->ranks = forest_ranks(&hierarchy->upstream, hierarchy_counts(hierarchy));
	return hierarchy->ranks;
}

uint32_t *
hierarchy_first_rows(const struct hierarchy *hierarchy)
{
	uint32_t *const rows = memory_get(hierarchy->table.points_with_rows, sizeof *rows);

	for (uint64_t row = hierarchy->own.count; row-- > 0;)
		if (held_point(&hierarchy->own, row) != NO_POINT)
			rows[held_point(&hierarchy->own, row)] = (uint32_t)row;
	return rows;
}
