#include "format/foreign/formats.h"

#include <inttypes.h>

#include "format/load/handover.h"
#include "format/syntax/lookahead.h"
#include "format/syntax/notation.h"

/* Reads the numbers under the line at hand, which promises so many, into the last record. */
static bool
read_promised(const struct source *source, uint64_t promised, const char *advice)
{
	struct lexer *const lexer = source->lexer;
	const uint64_t line = lexer_token(lexer)->line, before = source->pending->label_count;

	if (!lookahead_skip_line(lexer))
		return false;
	lexer_unread(lexer);
	if (!pending_add_numbers(source->pending, lexer, IN_ROWS))
		return false;
	const uint64_t found = source->pending->label_count - before;

	if (found < promised && lexer_token(lexer)->kind != TOKEN_END &&
	    !lexer_at(lexer, "Columns"))
		return source_refuse_point(lexer, "a number");
	return found == promised ||
	       fail_at(source->in->report, line,
	               "this line promises %" PRIu64 " number%s, but %" PRIu64 " follow%s",
	               promised, plural(promised), found, found > promised ? advice : "");
}

bool
printed_load_elements(struct source *source)
{
	uint64_t numbers[2];

	while (lookahead_matches(source->lexer, "#-element", numbers)) {
		pending_open(source->pending, RAW_LIST, 1, lexer_token(source->lexer)->line);
		if (!read_promised(source, numbers[0], "") || !handover_offer(source))
			return false;
	}
	return source_check_end(source->lexer);
}

/* Sets the first and the last column that the line at hand names. */
static bool
names_columns(struct lexer *lexer, uint64_t columns[2])
{
	if (!lookahead_matches(lexer, "Column #", columns))
		return lookahead_matches(lexer, "Columns # * #", columns);
	columns[1] = columns[0];
	return true;
}

bool
printed_load_columns(struct source *source)
{
	struct lexer *const lexer = source->lexer;
	struct pending *const pending = source->pending;
	uint64_t columns[2];

	while (names_columns(lexer, columns)) {
		if (columns[0] == 1)
			pending_open(pending, RAW_LIST, 1, lexer_token(lexer)->line);
		if (columns[0] != raw_size(pending_last(pending)) + 1 || columns[1] < columns[0])
			return lexer_fail(lexer, "these columns do not go on from column %" PRIu64,
			                  raw_size(pending_last(pending)));
		if (!read_promised(source, columns[1] - columns[0] + 1,
		                   "; write a matrix with 'save -ascii', and use -f rows"))
			return false;
		if (lookahead_matches(lexer, "* =", columns) && !lookahead_skip(lexer, 2))
			return false;
	}
	return source_check_end(lexer);
}

bool
printed_load_group(struct source *source)
{
	struct lexer *const lexer = source->lexer;

	return lookahead_skip_line(lexer) &&
	       (!lexer_at(lexer, "Order") || lookahead_skip_line(lexer)) &&
	       notation_load(source, READ_INDENTED);
}
