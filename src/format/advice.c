#include "format/advice.h"

#include "base/machine.h"
#include "format/syntax/wrapper.h"
#include "text/heading.h"

/* With no heading, only rows of a few numbers are more likely a table's than part of a list. */
enum { TOKENS_MOST = 200, BARE_COLUMNS_MOST = 3, HEX_POINTS_MOST = 1 << 16 };

struct sample {
	uint64_t tokens, lines, widest;
	uint64_t rows;    /* lines that could be a table's */
	uint64_t columns; /* of a first line that is words between separators, or 0 */
	uint64_t depth;   /* of brackets */
	bool listed;      /* a bracket starts a line, or holds two numbers side by side */
	uint64_t hex_words, other_words, greatest; /* if every number were hex */
};

static void
sample_hex(struct sample *sample, const struct token *token)
{
	uint64_t value;

	if (literal_value(token->text, SPELL_BARE_HEX, &value)) {
		sample->other_words += token->kind == TOKEN_WORD;
	} else {
		sample->hex_words += token->kind == TOKEN_WORD;
		sample->greatest = max64(sample->greatest, value);
	}
}

static void
sample_line(struct sample *sample, struct lexer *preview)
{
	const struct token *const token = lexer_token(preview);
	uint64_t cells = 0, numbers = 0, separators = 0;
	bool after_number = false;

	sample->listed |= closer_at(preview) != NULL;
	do {
		const bool number = token->kind == TOKEN_NUMBER;

		separators += cells++ > 0 && token->gap.separators > 0;
		cells += token->length > 1 && strchr(token->text, '|');
		numbers += number;
		sample_hex(sample, token);
		sample->listed |= sample->depth > 0 && number && after_number;
		sample->depth += closer_at(preview) != NULL;
		sample->depth -= sample->depth > 0 && is_closer(preview);
		after_number = number;
	} while (++sample->tokens < TOKENS_MOST && lexer_next(preview) && !heading_ends(token));
	if (sample->lines++ == 0 && numbers == 0 && separators > 0)
		sample->columns = cells;
	sample->widest = max64(sample->widest, cells);
	sample->rows += cells <= sample->columns ||
	                (cells > 1 && (cells <= BARE_COLUMNS_MOST || numbers < cells));
}

/* Over a third of a table in hex is words, but a short or damaged one may have fewer. */
unsigned
advice_for(struct lexer *lexer)
{
	struct lexer *const preview = lexer_preview(lexer);
	struct sample sample = { 0 };

	while (sample.tokens < TOKENS_MOST && lexer_token(preview)->kind != TOKEN_END)
		sample_line(&sample, preview);
	const bool hex =
		sample.hex_words > sample.other_words && 16 * sample.hex_words >= sample.tokens &&
		sample.greatest <= (sample.tokens < TOKENS_MOST ? sample.tokens : HEX_POINTS_MOST);
	const bool table = !sample.listed && sample.lines > 1 && 2 * sample.rows > sample.lines &&
	                   (!hex || sample.widest == 2);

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
