/* The successors in order: bare, in brackets, as a range of GAP's, or as a C initialiser. */
#include <inttypes.h>

#include "base/machine.h"
#include "foreign/bare.h"
#include "format/reader.h"

enum { BRACES_MOST = 8 };

/* What follows the labels that a range spells out: `count` more, each `step` past `label`. */
struct range {
	int64_t label, step;
	uint64_t count;
};

/* Starts with the last label as the token. A few bytes can ask for gigabytes, so check first. */
static bool
measure_range(const struct notation *notation, struct range *range)
{
	const struct token *const token = &notation->lexer->token;
	const struct table *const table = notation->table;
	const struct draft *const list = table_last(table);
	const uint32_t *const labels = table->labels + list->begin;
	const int64_t step = draft_size(list) == 2 ? (int64_t)labels[1] - labels[0] : 1;
	const int64_t label = labels[draft_size(list) - 1];
	const int64_t span = (int64_t)min64(token->value, MAP_MOST + 1) - label;

	if (step == 0 || span % step != 0 || span / step < 0 || token->value > MAP_MOST)
		return fail_at(table->report, token->line,
		               "the range's steps do not reach a last point %s",
		               quote(token->text, token->length).text);
	*range = (struct range){ label, step, (uint64_t)(span / step) };
	const uint64_t n = draft_size(list) + range->count;
	const uint64_t greatest = max64(list->greatest, token->value);

	return greatest <= n || fail_at(table->report, token->line,
	                                "%" PRIu64 " is not one of the range's %" PRIu64 " point%s",
	                                greatest, n, plural(n));
}

/* Completes `[first .. last]` or `[first, second .. last]`, from the dots on. */
static bool
read_range(struct notation *notation, const char *closer)
{
	struct lexer *const lexer = notation->lexer;
	struct range range;

	if (!lexer_next(lexer))
		return false;
	if (lexer->token.kind != TOKEN_NUMBER)
		return lexer_refuse(lexer, "a number");
	const uint64_t line = lexer->token.line;

	if (!measure_range(notation, &range) || !lexer_next(lexer) ||
	    !notation_expect(notation, closer) || !table_reserve(notation->table, range.count))
		return false;
	while (range.count > 0) {
		uint64_t block[SCAN_MOST];
		const size_t count = min_size(range.count, SCAN_MOST);

		for (size_t i = 0; i < count; i++)
			block[i] = (uint64_t)(range.label += range.step);
		if (!table_add(notation->table, block, count, line))
			return false;
		range.count -= count;
	}
	return true;
}

bool
list_read(struct notation *notation, const char *closer, int usual_base)
{
	struct lexer *const lexer = notation->lexer;
	struct table *const table = notation->table;

	if (!table_open(table, DRAFT_LIST, usual_base, lexer->token.line) ||
	    !table_add_numbers(table, lexer, IN_BRACKETS))
		return false;
	const uint64_t size = draft_size(table_last(table));

	if (lexer_at(lexer, "..") && (size == 1 || size == 2))
		return read_range(notation, closer);
	if (lexer->token.kind == TOKEN_WORD)
		return lexer_refuse(lexer, "a number");
	return notation_expect(notation, closer);
}

/* C fills a short row or array with zeros, but such a table has more likely lost a number. */
static bool
check_fill(const struct lexer *lexer, uint64_t found, uint64_t wanted, const char *what)
{
	return found == wanted ||
	       fail_at(lexer->report, lexer->token.line,
	               "the braces that close here hold %" PRIu64 " number%s, but %s %" PRIu64,
	               found, plural(found), what, wanted);
}

static bool
add_braces(const struct notation *notation)
{
	struct lexer *const lexer = notation->lexer;
	struct table *const table = notation->table;
	uint64_t width = UINT64_MAX;
	bool innermost = true;

	for (unsigned depth = 1; depth > 0; depth = innermost ? depth + 1 : depth - 1) {
		const uint64_t before = table->label_count;

		if (depth > BRACES_MOST)
			return fail_at(lexer->report, lexer->token.line,
			               "braces are nested more than %d deep", BRACES_MOST);
		if (!table_add_numbers(table, lexer, IN_BRACKETS))
			return false;
		if (!lexer_at(lexer, "{") && !lexer_at(lexer, "}"))
			return lexer_refuse(lexer, "a number");
		if (innermost && lexer_at(lexer, "}")) {
			width = width == UINT64_MAX ? table->label_count - before : width;
			if (!check_fill(lexer, table->label_count - before, width,
			                "the first row has"))
				return false;
		}
		innermost = lexer_at(lexer, "{");
	}
	return true;
}

bool
list_read_initialiser(struct notation *notation, const struct declaration *declaration)
{
	struct lexer *const lexer = notation->lexer;
	struct table *const table = notation->table;

	lexer->spellings |= SPELL_C_SUFFIX;
	if (!table_open(table, DRAFT_LIST, 0, lexer->token.line) || !add_braces(notation))
		return false;
	lexer->spellings &= ~(unsigned)SPELL_C_SUFFIX;
	return (!declaration->array || declaration->unsized ||
	        check_fill(lexer, draft_size(table_last(table)), declaration->size,
	                   "the array is declared with")) &&
	       lexer_next(lexer);
}

bool
list_load(struct reader *reader)
{
	struct bare bare;

	if (reader->lexer.token.kind != TOKEN_NUMBER)
		return notation_load(reader, READ_LISTS);
	return bare_read(&bare, &reader->lexer, &reader->table) && bare_keep_head(&bare);
}

const struct format list_format = {
	.name = "list",
	.load = list_load,
};
