
#include <inttypes.h>

#include "format/foreign/formats.h"
#include "format/load/handover.h"

/* With fewer successors, the two lines could as well be pairs or rows. */
enum { CERTAIN_FROM = 3 };

bool
counted_holds(const struct grid *grid, const struct raw_record *rest)
{
	return raw_size(rest) == grid->head[0] &&
	       rest->greatest < grid->head[0] + (rest->least > 0);
}

bool
counted_fits(const struct grid *grid, const struct raw_record *rest)
{
	const uint64_t n = grid->head[0];

	return grid->rows == 2 && grid->first_width <= 2 && n >= CERTAIN_FROM &&
	       raw_size(rest) == n && rest->greatest <= n;
}

/* Gives the last record what its first line says: n, and perhaps a repeat. */
static bool
apply_head(struct source *source, const struct grid *head)
{
	struct raw_record *const raw = pending_last(source->pending);

	if (head->first_width == 2 && head->head_has_point)
		return fail_at(source->pending->report, head->line, "the repeat " LITERAL_ROUNDED);
	raw->usual_base = 1;
	raw->has_repeat = head->first_width == 2;
	raw->repeat = head->head[1];
	return true;
}

bool
counted_take(const struct grid *grid, struct source *source)
{
	const struct raw_record *const rest = pending_last(source->pending);

	if (rest->greatest < raw_size(rest))
		ambiguity_raise(&source->ambiguities, AMBIGUITY_BASE_OF_COUNTED, grid->line);
	pending_drop_first(source->pending);
	return apply_head(source, grid);
}

/* Reads the line at hand as a grid of one row. */
static bool
read_head(struct grid *head, struct lexer *lexer)
{
	*head = (struct grid){ .line = lexer_token(lexer)->line };
	lexer_unread(lexer);
	for (bool ends = false; !ends; head->first_width++) {
		const struct batch *const batch = numbers_next(lexer, 1, IN_ROWS);

		if (!batch)
			return false;
		if (batch->count == 0)
			return source_refuse_point(lexer, "a number");
		if (head->first_width < HEAD_MOST)
			head->head[head->first_width] = batch->values[0];
		head->head_has_point = batch->token && strchr(batch->token->text, '.');
		if (!lexer_check_line_end(lexer, &ends))
			return false;
	}
	return head->first_width <= 2 ||
	       fail_at(lexer_report(lexer), head->line,
	               "this line has %" PRIu64
	               " numbers; -f counted starts each map with n, or n and a repeat",
	               head->first_width);
}

static bool
read_successors(struct source *source, const struct grid *head)
{
	struct pending *const pending = source->pending;
	const uint64_t n = head->head[0];
	bool ends;

	for (uint64_t found; (found = raw_size(pending_last(pending))) < n;) {
		const struct batch *const batch = numbers_next(source->lexer, n - found, IN_ROWS);

		if (!batch || !pending_add_batch(pending, batch, 0, batch->count))
			return false;
		if (batch->count == 0)
			return source_check_end(source->lexer) &&
			       fail_at(pending->report, head->line,
			               "this line promises %" PRIu64
			               " successor%s, but the rest hold %" PRIu64,
			               n, plural(n), found);
	}
	return lexer_check_line_end(source->lexer, &ends) &&
	       (ends ||
	        lexer_fail(source->lexer,
	                   "%s follows the %" PRIu64 " successor%s that line %" PRIu64
	                   " promises; a map starts on a new line",
	                   token_quote(lexer_token(source->lexer)).text, n, plural(n), head->line));
}

static bool
load(struct source *source)
{
	struct pending *const pending = source->pending;
	struct grid head;

	source_expect(source, true);
	while (lexer_token(source->lexer)->kind != TOKEN_END) {
		if (!read_head(&head, source->lexer))
			return false;
		pending_open(pending, RAW_LIST, NO_BASE, head.line);
		if (!apply_head(source, &head) || !read_successors(source, &head) ||
		    !handover_offer(source) || !lexer_next(source->lexer))
			return false;
	}
	if (!source->base_known && pending->label_count > 0)
		ambiguity_raise(&source->ambiguities, AMBIGUITY_BASE_OF_COUNTED,
		                pending->records->line);
	return true;
}

const struct format counted_format = {
	.name = "counted",
	.traits = MAP_BY_MAP,
	.load = load,
};
