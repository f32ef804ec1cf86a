#include "format/syntax/grid.h"

#include <string.h>

struct grid_row {
	uint64_t start; /* numbers before it */
	uint64_t line;
};

static void
end_row(struct grid *grid, struct grid_row *row, uint64_t count)
{
	if (grid->rows++ == 0)
		grid->first_width = count;
	else if (count - row->start != grid->first_width && grid->ragged_line == 0)
		grid->ragged_line = row->line;
	row->start = count;
}

/* Follows the rows through a batch. */
static void
measure(struct grid *grid, struct grid_row *row, const struct batch *batch)
{
	uint64_t line = batch->line_before;

	for (size_t i = 0; grid->rows == 0 && batch->separated && i < batch->count; i++)
		grid->separated += batch_gap(batch, i).separators;
	for (size_t i = 0; batch->line_ends > 0 && i < batch->count; i++) {
		const struct gap gap = batch_gap(batch, i);

		line += gap.line_ends;
		if (gap.line_ends == 0 || grid->count + i == 0)
			continue;
		grid->broken |= gap.blank_line;
		end_row(grid, row, grid->count + i);
		row->line = line;
	}
	grid->count += batch->count;
}

/* The head is read a number at a time, so that no batch lies partly in it. */
bool
grid_read(struct grid *grid, struct source *source)
{
	struct table *const table = source->table;
	const struct batch *batch;
	struct grid_row row = { 0 };

	*grid = (struct grid){ .line = lexer_token(source->lexer)->line };
	lexer_unread(source->lexer);
	if (!table_open(table, RAW_HEAD, NO_BASE, grid->line))
		return false;
	do {
		const bool in_head = table->record_count == 1;

		if (!(batch = numbers_next(source->lexer, in_head ? 1 : UINT64_MAX, IN_ROWS)))
			return false;
		measure(grid, &row, batch);
		if (in_head && batch->count > 0 && grid->rows == 0 && grid->count <= HEAD_MOST) {
			grid->head[grid->count - 1] = batch->values[0];
			grid->head_has_point = batch->token && strchr(batch->token->text, '.');
		} else if (in_head && !table_open(table, RAW_LIST, NO_BASE, grid->line)) {
			return false;
		}
		if (!table_add_batch(table, batch, 0, batch->count))
			return false;
	} while (batch->count > 0);
	end_row(grid, &row, grid->count);
	return source_check_end(source->lexer);
}

bool
grid_read_list(struct grid *grid, struct source *source)
{
	if (!grid_read(grid, source))
		return false;
	table_join(source->table, 0);
	return true;
}

/* A row is on one line, so the table need not search the batch for a label's line. */
static bool
add_part(struct table *table, const struct batch *batch, size_t from, size_t to, bool columns)
{
	if (from == to)
		return true;
	return columns || batch->token
	               ? table_add_batch(table, batch, from, to)
	               : table_add(table, batch->values + from, to - from, table_last(table)->line);
}

static bool
add_records(struct table *table, const struct batch *batch, bool columns, bool first)
{
	uint64_t line = batch->line_before;
	size_t from = 0;

	for (size_t i = 0; i < batch->count; i++, first = false) {
		const struct gap gap = batch_gap(batch, i);

		line += gap.line_ends;
		if (columns && !first && gap.line_ends == 0)
			return fail_at(table->report, line,
			               "there are two numbers on this line; -f lines takes one, "
			               "and -f rows a record");
		if (!first && !(columns ? gap.blank_line : gap.line_ends > 0))
			continue;
		if (!add_part(table, batch, from, i, columns) ||
		    !table_open(table, RAW_LIST, NO_BASE, line))
			return false;
		from = i;
	}
	return add_part(table, batch, from, batch->count, columns);
}

bool
grid_read_records(struct source *source, bool columns)
{
	lexer_unread(source->lexer);
	for (bool first = true;; first = false) {
		const struct batch *const batch = numbers_next(source->lexer, UINT64_MAX, IN_ROWS);

		if (!batch || batch->count == 0)
			return batch != NULL;
		if (!add_records(source->table, batch, columns, first))
			return false;
	}
}
