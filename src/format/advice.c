#include "format/advice.h"

#include "base/machine.h"
#include "format/syntax/wrapper.h"
#include "text/heading.h"

/* With no heading, only rows of a few numbers are more likely a table's than part of a list. */
enum { TOKENS_MOST = 200, BARE_COLUMNS_MOST = 3 };

struct sample {
	uint64_t tokens, lines;
	uint64_t rows;    /* lines that could be a table's */
	uint64_t columns; /* of a first line that is words between separators, or 0 */
	uint64_t depth;   /* of brackets */
	bool listed;      /* a bracket starts a line, or holds two numbers side by side */
};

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
		numbers += number;
		sample->listed |= sample->depth > 0 && number && after_number;
		sample->depth += closer_at(preview) != NULL;
		sample->depth -= sample->depth > 0 && is_closer(preview);
		after_number = number;
	} while (++sample->tokens < TOKENS_MOST && lexer_next(preview) && !heading_ends(token));
	if (sample->lines++ == 0 && numbers == 0 && separators > 0)
		sample->columns = cells;
	sample->rows += cells <= sample->columns ||
	                (cells > 1 && (cells <= BARE_COLUMNS_MOST || numbers < cells));
}

const char *
advice_for(struct lexer *lexer)
{
	struct lexer *const preview = lexer_preview(lexer);
	struct sample sample = { 0 };

	while (sample.tokens < TOKENS_MOST && lexer_token(preview)->kind != TOKEN_END)
		sample_line(&sample, preview);
	return !sample.listed && sample.lines > 1 && 2 * sample.rows > sample.lines
	               ? "; for a table with names, sparse ids or missing successors, use "
	                 "table2succ"
	               : "";
}
