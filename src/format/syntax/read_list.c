#include "format/syntax/values.h"

#include <inttypes.h>

#include "base/machine.h"
#include "format/syntax/lookahead.h"

/* The tokens in R's `[[2]]`. */
enum { ITEM_TOKENS = 5 };

/* `count` labels: `first`, and then each `step` past the one before. */
struct range {
	int64_t first, step;
	uint64_t count;
};

static bool
add_range(struct pending *pending, struct range range, uint64_t line)
{
	pending_reserve(pending, range.count, range.count);
	while (range.count > 0) {
		uint64_t block[SCAN_MOST];
		const size_t count = min_size(range.count, SCAN_MOST);

		for (size_t i = 0; i < count; i++, range.first += range.step)
			block[i] = (uint64_t)range.first;
		if (!pending_add(pending, block, count, line))
			return false;
		range.count -= count;
	}
	return true;
}

/*
 * Works out the rest of a range from its first `given` labels, with its last label as the token. A
 * few bytes can ask for gigabytes, so a list that cannot be a map is refused before it is made.
 */
static bool
measure_range(const struct source *source, uint64_t given, struct range *range)
{
	const struct token *const token = lexer_token(source->lexer);
	const struct raw_record *const raw = pending_last(source->pending);
	const uint32_t *const labels = source->pending->labels + raw->end - given;
	const int64_t step = given == 2 ? (int64_t)labels[1] - labels[0] : 1;
	const int64_t span = (int64_t)min64(token->value, MAP_MOST + 1) - labels[given - 1];

	if (step == 0 || span % step != 0 || span / step < 0 || token->value > MAP_MOST ||
	    token->text[0] == '-')
		return lexer_fail(source->lexer, "the range's steps do not reach a last point %s",
		                  token_quote(token).text);
	*range = (struct range){ labels[given - 1] + step, step, (uint64_t)(span / step) };
	const uint64_t n = given + range->count, greatest = max64(raw->greatest, token->value);

	return greatest <= n || raw->kind == RAW_CYCLES ||
	       lexer_fail(source->lexer,
	                  "%" PRIu64 " is not one of the range's %" PRIu64 " point%s", greatest, n,
	                  plural(n));
}

static bool
check_closer(const struct lexer *lexer, const char *closer)
{
	return lexer_at(lexer, closer) || lexer_refuse(lexer, quote(closer, strlen(closer)).text);
}

/* Completes `[first .. last]` or `[first, second .. last]`, from the dots on. */
static bool
read_range(const struct source *source, uint64_t given, const char *closer)
{
	struct lexer *const lexer = source->lexer;
	struct range range;

	if (!lexer_next(lexer))
		return false;
	if (lexer_token(lexer)->kind != TOKEN_NUMBER)
		return lexer_refuse_number(lexer, "a number");
	const uint64_t line = lexer_token(lexer)->line;

	return measure_range(source, given, &range) && lexer_next(lexer) &&
	       check_closer(lexer, closer) && add_range(source->pending, range, line);
}

bool
list_read(struct source *source, const char *closer)
{
	struct lexer *const lexer = source->lexer;
	const uint64_t before = source->pending->label_count;

	lexer_unread(lexer);
	if (!pending_add_numbers(source->pending, lexer, IN_BRACKETS))
		return false;
	const uint64_t given = source->pending->label_count - before;

	if (lexer_at(lexer, "..") && (given == 1 || given == 2))
		return read_range(source, given, closer);
	if (lexer_at(lexer, ":") && given == 1 && *closer == '}')
		return lexer_fail(lexer, "':' makes this a dictionary; if it gives each point's "
		                         "successor, use -f pairs");
	if (lexer_token(lexer)->kind == TOKEN_WORD)
		return source_refuse_point(lexer, "a number");
	return check_closer(lexer, closer);
}

bool
list_read_more(struct source *source, int usual_base)
{
	struct lexer *const lexer = source->lexer;

	lexer_unread(lexer);
	if (source->pending->record_count == 0)
		pending_open(source->pending, RAW_LIST, usual_base, lexer_token(lexer)->line);
	return pending_add_numbers(source->pending, lexer, IN_MATRIX) &&
	       (lexer_token(lexer)->kind != TOKEN_WORD || source_refuse_point(lexer, "a number"));
}

bool
list_pad(struct pending *pending, uint64_t size, uint64_t line)
{
	const struct raw_record *const raw = pending_last(pending);
	const uint64_t had =
		raw->kind == RAW_CYCLES && raw_size(raw) > 0 ? raw->greatest + 1 : raw_size(raw);

	if (size < had || size > MAP_MOST)
		return fail_at(pending->report, line,
		               "the size is %" PRIu64 "; it must be from the list's %" PRIu64
		               " to 2^32",
		               size, had);
	if (size > had && had > 0 && (raw->usual_base == 1 || raw->greatest >= had))
		return fail_at(pending->report, line,
		               "size= is SymPy's, and pads only a map whose points start at 0; "
		               "remove it, and use -n");
	if (raw->kind == RAW_CYCLES)
		return size == had ||
		       pending_add(pending, (uint64_t[]){ size - 1, size - 1 }, 2, line);
	return add_range(pending, (struct range){ (int64_t)had, 1, size - had }, line);
}

bool
list_is_numbered(struct lexer *lexer)
{
	uint64_t numbers[2];

	if (lexer_at(lexer, "[") && lexer_peek(lexer) == '[' &&
	    lookahead_matches(lexer, "[ [ # ] ]", numbers)) {
		struct lexer *const preview = lexer_preview(lexer);

		return lookahead_skip(preview, ITEM_TOKENS) && lexer_at(preview, "[") &&
		       lookahead_skip(preview, 3) && lexer_token(preview)->kind == TOKEN_NUMBER;
	}
	return lexer_at(lexer, "[") && lexer_peek(lexer) == '1' &&
	       lookahead_matches(lexer, "[ 1 ] #", numbers);
}

bool
list_read_numbered(struct source *source)
{
	struct lexer *const lexer = source->lexer;
	struct pending *const pending = source->pending;
	uint64_t index[2] = { 1 };

	if (lexer_peek(lexer) == '[' && !lookahead_skip(lexer, ITEM_TOKENS))
		return false;
	pending_open(pending, RAW_LIST, 1, lexer_token(lexer)->line);
	do {
		if (index[0] != raw_size(pending_last(pending)) + 1)
			return lexer_fail(lexer,
			                  "R's index [%" PRIu64 "] comes after %" PRIu64 " numbers",
			                  index[0], raw_size(pending_last(pending)));
		if (!lookahead_skip(lexer, 2) || !pending_add_numbers(pending, lexer, IN_ROWS))
			return false;
	} while (lookahead_matches(lexer, "[ # ] #", index) && index[0] > 1);
	if (lookahead_matches(lexer, "[ reached", index))
		return lexer_fail(lexer, "R has left numbers out; save the whole map with write()");
	return lexer_token(lexer)->kind != TOKEN_WORD || source_refuse_point(lexer, "a number");
}
