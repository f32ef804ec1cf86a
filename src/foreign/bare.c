#include "foreign/bare.h"

#include <string.h>

struct row {
	uint64_t start; /* numbers before it */
	uint64_t line;
};

static void
end_row(struct bare *bare, struct row *row, uint64_t count)
{
	if (bare->rows++ == 0)
		bare->first_width = count;
	else if (count - row->start != bare->first_width && bare->ragged_line == 0)
		bare->ragged_line = row->line;
	row->start = count;
}

/* Follows the rows through a batch. */
static void
measure(struct bare *bare, struct row *row, const struct lexer *lexer)
{
	const bool separated = bare->rows == 0 && (lexer->comma_line || lexer->semicolon_line);
	uint64_t line = numbers_line_before(lexer);

	for (size_t i = 0; separated && i < lexer->batch.count; i++)
		bare->separated += numbers_gap(lexer, i).separators;
	for (size_t i = 0; lexer->batch.line_ends > 0 && i < lexer->batch.count; i++) {
		const struct gap gap = numbers_gap(lexer, i);

		line += gap.line_ends;
		if (gap.line_ends == 0 || bare->count + i == 0)
			continue;
		bare->broken |= gap.blank_line;
		end_row(bare, row, bare->count + i);
		row->line = line;
	}
	bare->count += lexer->batch.count;
}

static void
add_to_head(struct bare *bare, const struct lexer *lexer)
{
	bare->head[bare->head_count++] = lexer->batch.values[0];
	bare->head_has_point = !lexer->batch_text && strchr(lexer->token.text, '.');
}

/* The table keeps room for the head before its list. */
bool
bare_read(struct bare *bare, struct lexer *lexer, struct table *table)
{
	static const uint64_t room[HEAD_MOST];
	const struct scan *const batch = &lexer->batch;
	struct row row = { 0 };

	*bare = (struct bare){ .table = table, .line = lexer->token.line };
	if (!table_open(table, DRAFT_LIST, NO_BASE, bare->line) ||
	    !table_add(table, room, HEAD_MOST, 0))
		return false;
	table->draft_count = 0;
	if (!table_open(table, DRAFT_LIST, NO_BASE, bare->line))
		return false;
	do {
		const bool in_head = bare->rows == 0 && bare->count < HEAD_MOST;

		if (!numbers_only(lexer, in_head ? 1 : UINT64_MAX))
			return false;
		measure(bare, &row, lexer);
		if (in_head && bare->rows == 0 && batch->count > 0)
			add_to_head(bare, lexer);
		else if (!table_add_batch(table, lexer, 0, batch->count))
			return false;
	} while (batch->count > 0);
	end_row(bare, &row, bare->count);
	return bare->count > 0 || fail(table->report, "the input is empty");
}

bool
bare_keep_head(const struct bare *bare)
{
	struct table *const table = bare->table;
	struct draft *const list = table_last(table);
	const uint64_t end = list->end;

	table->label_count = list->begin -= bare->head_count;
	const bool added = table_add(table, bare->head, bare->head_count, bare->line);

	table->label_count = list->end = end;
	return added;
}

static bool
add_records(struct lexer *lexer, struct table *table, bool columns, bool first)
{
	uint64_t line = numbers_line_before(lexer);
	size_t from = 0;

	for (size_t i = 0; i < lexer->batch.count; i++, first = false) {
		const struct gap gap = numbers_gap(lexer, i);

		line += gap.line_ends;
		if (columns && !first && gap.line_ends == 0)
			return fail_at(table->report, line,
			               "there are two numbers on this line; -f lines takes one, "
			               "and -f rows a record");
		if (!first && !(columns ? gap.blank_line : gap.line_ends > 0))
			continue;
		if ((i > from && !table_add_batch(table, lexer, from, i)) ||
		    !table_open(table, DRAFT_LIST, NO_BASE, line))
			return false;
		from = i;
	}
	return table_add_batch(table, lexer, from, lexer->batch.count);
}

bool
bare_read_records(struct lexer *lexer, struct table *table, bool columns)
{
	for (bool first = true;; first = false) {
		if (!numbers_next(lexer, UINT64_MAX, IN_ROWS))
			return false;
		if (lexer->batch.count == 0)
			return true;
		if (!add_records(lexer, table, columns, first))
			return false;
	}
}
