#include "format/detect.h"

#include "base/machine.h"
#include "format/syntax/wrapper.h"
#include "text/heading.h"

/* With no heading, only rows of a few numbers are more likely a table's than part of a list. */
enum { TOKENS_MOST = 200, BARE_COLUMNS_MOST = 3, HEX_POINTS_MOST = 1 << 16 };

/* What the first tokens of a file hold. */
struct tally {
	uint64_t tokens, lines, widest;
	uint64_t rows;    /* lines that could be a table's */
	uint64_t columns; /* of a first line that is words between separators, or 0 */
	uint64_t depth;   /* of brackets */
	bool listed;      /* a bracket starts a line, or holds two numbers side by side */
	uint64_t hex_words, other_words, greatest; /* if every number were hex */
};

static void
tally_hex(struct tally *tally, const struct token *token)
{
	uint64_t value;

	if (literal_value(token->text, SPELL_BARE_HEX, &value)) {
		tally->other_words += token->kind == TOKEN_WORD;
	} else {
		tally->hex_words += token->kind == TOKEN_WORD;
		tally->greatest = max64(tally->greatest, value);
	}
}

static void
tally_line(struct tally *tally, struct lexer *preview)
{
	const struct token *const token = lexer_token(preview);
	uint64_t cells = 0, numbers = 0, separators = 0;
	bool after_number = false;

	tally->listed |= closer_at(preview) != NULL;
	do {
		const bool number = token->kind == TOKEN_NUMBER;

		separators += cells++ > 0 && token->gap.separators > 0;
		cells += token->length > 1 && strchr(token->text, '|');
		numbers += number;
		tally_hex(tally, token);
		tally->listed |= tally->depth > 0 && number && after_number;
		tally->depth += closer_at(preview) != NULL;
		tally->depth -= tally->depth > 0 && is_closer(preview);
		after_number = number;
	} while (++tally->tokens < TOKENS_MOST && lexer_next(preview) && !heading_ends(token));
	if (tally->lines++ == 0 && numbers == 0 && separators > 0)
		tally->columns = cells;
	tally->widest = max64(tally->widest, cells);
	tally->rows += cells <= tally->columns ||
	               (cells > 1 && (cells <= BARE_COLUMNS_MOST || numbers < cells));
}

/* Over a third of a table in hex is words, but a short or damaged one may have fewer. */
unsigned
advice_for(struct lexer *lexer)
{
	struct lexer *const preview = lexer_preview(lexer);
	struct tally tally = { 0 };

	while (tally.tokens < TOKENS_MOST && lexer_token(preview)->kind != TOKEN_END)
		tally_line(&tally, preview);
	const bool hex =
		tally.hex_words > tally.other_words && 16 * tally.hex_words >= tally.tokens &&
		tally.greatest <= (tally.tokens < TOKENS_MOST ? tally.tokens : HEX_POINTS_MOST);
	const bool table = !tally.listed && tally.lines > 1 && 2 * tally.rows > tally.lines &&
	                   (!hex || tally.widest == 2);

	return (hex ? ADVISE_HEX : 0) | (table ? ADVISE_TABLE : 0);
}

void
advice_give(unsigned advice, struct report *report)
{
	if (advice & ADVISE_HEX)
		report_extend(report, "; if the numbers are hex, use -f hex, with no heading");
	if (advice & ADVISE_TABLE && !strstr(report->error.text, "table2succ"))
		report_extend(report, "; for a table with names, sparse ids or missing successors, "
		                      "use table2succ");
}
