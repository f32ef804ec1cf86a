#include "format/syntax/grid.h"

#include <string.h>

#include "format/load/handover.h"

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

/* Follows the rows through a batch. Only an error in a row of several numbers needs its line. */
static void
measure(struct grid *grid, struct grid_row *row, const struct batch *batch, struct pending *pending)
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
		if (line != row->line + 1 && grid->first_width > 1)
			pending_add_jump(pending, (struct row_jump){ grid->rows, line });
		row->line = line;
	}
	grid->count += batch->count;
}

/* The head is read a number at a time, so that no batch lies partly in it. */
bool
grid_read(struct grid *grid, struct source *source)
{
	struct pending *const pending = source->pending;
	const struct batch *batch;
	struct grid_row row = { .line = lexer_token(source->lexer)->line };

	*grid = (struct grid){ .line = row.line };
	lexer_unread(source->lexer);
	pending_open(pending, RAW_HEAD, NO_BASE, grid->line);
	do {
		const bool in_head = pending->record_count == 1;

		if (!(batch = numbers_next(source->lexer, in_head ? 1 : UINT64_MAX, IN_ROWS)))
			return false;
		measure(grid, &row, batch, pending);
		if (in_head && batch->count > 0 && grid->rows == 0 && grid->count <= HEAD_MOST) {
			grid->head[grid->count - 1] = batch->values[0];
			grid->head_has_point = batch->token && strchr(batch->token->text, '.');
		} else if (in_head) {
			pending_open(pending, RAW_LIST, NO_BASE, grid->line);
		}
		if (!pending_add_batch(pending, batch, 0, batch->count))
			return false;
	} while (batch->count > 0);
	end_row(grid, &row, grid->count);
	source->columns = grid->ragged_line ? 0 : grid->first_width;
	return source_check_end(source->lexer);
}

bool
grid_read_list(struct grid *grid, struct source *source)
{
	if (!grid_read(grid, source))
		return false;
	pending_join(source->pending, 0);
	return true;
}

/* A row's number is its index, or that of its first entry: 0 1 2, or 00 10 20. */
static bool
numbers_rows(const struct pending *pending, uint64_t skip, uint64_t width)
{
	const struct raw_record rows = { .begin = skip, .end = pending->label_count };

	return pending_counts_up(pending, &rows, width, 1) ||
	       pending_counts_up(pending, &rows, width, width - 1);
}

bool
grid_drop_numbering(const struct grid *grid, struct source *source)
{
	struct pending *const pending = source->pending;
	const uint64_t width = grid->first_width, greatest = pending_last(pending)->greatest;

	if (grid->rows < 2 || width < 2)
		return false;
	const bool above = pending_counts_up(pending, &(struct raw_record){ .end = width }, 1, 1);

	if (above && grid->rows > 2 && grid->count + 1 == grid->rows * (width + 1) &&
	    numbers_rows(pending, width, width + 1)) {
		pending_drop_column(pending, width, width + 1);
		return true;
	}
	if (source_has(source, BARE_HEX) &&
	    ((above && greatest <= grid->count - width) ||
	     (greatest <= grid->count - grid->rows && numbers_rows(pending, 0, width))))
		ambiguity_raise(&source->ambiguities, AMBIGUITY_NUMBERING, grid->line);
	return false;
}

/* A row is on one line, so the batch need not be searched for a label's line. */
static bool
add_part(struct pending *pending, const struct batch *batch, size_t from, size_t to, bool columns)
{
	if (from == to)
		return true;
	return columns || batch->token ? pending_add_batch(pending, batch, from, to)
	                               : pending_add(pending, batch->values + from, to - from,
	                                             pending_last(pending)->line);
}

static bool
end_record(struct source *source, bool columns)
{
	if (source->handed == 0 && source->pending->record_count > 0)
		source->columns = columns ? 1 : raw_size(source->pending->records);
	return handover_offer(source);
}

static bool
add_records(struct source *source, const struct batch *batch, bool columns, bool first)
{
	struct pending *const pending = source->pending;
	uint64_t line = batch->line_before;
	size_t from = 0;

	for (size_t i = 0; i < batch->count; i++, first = false) {
		const struct gap gap = batch_gap(batch, i);

		line += gap.line_ends;
		if (columns && !first && gap.line_ends == 0)
			return fail_at(pending->report, line,
			               "there are two numbers on this line; -f lines takes one, "
			               "and -f rows a record");
		if (!first && !(columns ? gap.blank_line : gap.line_ends > 0))
			continue;
		if (!add_part(pending, batch, from, i, columns) || !end_record(source, columns))
			return false;
		pending_open(pending, RAW_LIST, NO_BASE, line);
		from = i;
	}
	return add_part(pending, batch, from, batch->count, columns);
}

bool
grid_read_records(struct source *source, bool columns)
{
	struct lexer *const lexer = source->lexer;
	const struct batch *batch;

	lexer_unread(lexer);
	for (bool first = true; (batch = numbers_next(lexer, UINT64_MAX, IN_ROWS)); first = false) {
		const struct gap *const gap = &lexer_token(lexer)->gap;

		if (batch->count == 0) {
			const bool whole = lexer_token(lexer)->kind == TOKEN_END ||
			                   (columns ? gap->blank_line : gap->line_ends > 0);

			return !whole || end_record(source, columns);
		}
		if (!add_records(source, batch, columns, first) ||
		    (lexer_sees_line_ends(lexer, columns ? 2 : 1) && !end_record(source, columns)))
			return false;
	}
	return false;
}
