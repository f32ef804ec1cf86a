
#include <inttypes.h>

#include "format/foreign/formats.h"
#include "format/syntax/lookahead.h"
#include "text/heading.h"

/*
 * The header must start with an empty cell, and the next row must have a number for each of its
 * cells. A name that is a number must be pandas' own, counting from 0, or the line may be data.
 */
bool
indexed_starts(struct lexer *lexer)
{
	if (lexer_token(lexer)->gap.row_separators != !lexer_at(lexer, "\"\""))
		return false;
	struct lexer *const preview = lexer_preview(lexer);
	const struct token *const token = lexer_token(preview);
	uint64_t names = 0, numbers = 0;

	do {
		names += token->gap.row_separators;
		if (token->kind == TOKEN_NUMBER && token->gap.row_separators > 0 &&
		    token->value != names - 1)
			return false;
	} while (lexer_next(preview) && !heading_ends(token));
	do
		numbers += token->kind == TOKEN_NUMBER;
	while (token->kind == TOKEN_NUMBER && lexer_next(preview) && !heading_ends(token));
	return names > 0 && numbers == names + 1;
}

bool
indexed_starts_plainly(struct lexer *lexer)
{
	if (!lexer_at(lexer, "0") || lexer_token(lexer)->column == 0)
		return false;
	struct lexer *const preview = lexer_preview(lexer);
	const struct token *const token = lexer_token(preview);

	return lexer_next(preview) && token->first_on_line && lexer_at(preview, "0") &&
	       lexer_next(preview) && !token->first_on_line && lexer_next(preview) &&
	       token->first_on_line && lexer_at(preview, "1");
}

bool
indexed_take(struct source *source, const struct grid *grid)
{
	const struct format *const named = source->options->format;
	const uint64_t width = grid->first_width - 1;
	struct pending *const pending = source->pending;

	pending_last(pending)->usual_base = (int)grid->head[0];
	pending_drop_column(pending, 0, grid->first_width);
	if (named == &row_format) {
		pending_split(pending, grid->rows);
		return true;
	}
	if (named == &list_format || named == &hex_format || named == &flat_format || width == 1)
		return true;
	if (width == 2 && (named || source->heading_reversed ||
	                   pending_counts_up(pending, pending_last(pending), 2, 1))) {
		pending_take_pairs(pending, source->heading_reversed);
		return true;
	}
	return fail_at(pending->report, grid->line,
	               "there are %" PRIu64
	               " columns beside the index; use -f list for one record, -f rows for a "
	               "record a line%s, or keep one column with 'cut -d, -f1,N'",
	               width, width == 2 ? ", -f pairs for points and successors" : "");
}

bool
indexed_load(struct source *source)
{
	struct pending *const pending = source->pending;
	struct grid grid;

	if (!lookahead_skip_line(source->lexer) || !grid_read_list(&grid, source))
		return false;
	if (grid.ragged_line > 0)
		return fail_at(pending->report, grid.ragged_line,
		               "this row does not have the header's %" PRIu64 " cells",
		               grid.first_width);
	if (grid.first_width == 2 && source->options->format == &pairs_format) {
		pending_take_pairs(pending, source->heading_reversed);
		return true;
	}
	if (!pending_counts_up(pending, pending_last(pending), grid.first_width, 1))
		return fail_at(
			pending->report, grid.line,
			"the first column has no name, but does not number the rows; %sfor the "
			"rows as they stand, save the table without its index",
			grid.first_width == 2 ? "if it holds the points, use -f pairs; " : "");
	return indexed_take(source, &grid);
}
