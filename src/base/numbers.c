#include "base/numbers.h"

#include "base/word.h"

/* The scanner only ever carries on from a number, so it meets no empty cell and no heading. */
static bool
scan_batch(struct lexer *lexer, size_t most)
{
	struct tidy *const tidy = &lexer->tidy;
	const struct input *const in = tidy->in;
	struct scan *const batch = &lexer->batch;
	const bool commas = lexer->semicolon_line != tidy->line;

	if (lexer->token.kind != TOKEN_NUMBER || lexer->pending || tidy->encoding != UTF8 ||
	    lexer->spellings & SPELL_BARE_HEX || in->at == in->end ||
	    (*in->at > ' ' && *in->at != ','))
		return false;
	const size_t comma = commas && *in->at == ',';

	scan_numbers(batch, in->at + comma, (size_t)(in->end - in->at) - comma, most, commas);
	if (batch->count == 0)
		return false;
	lexer->batch_start = in->at;
	lexer->batch_text = in->at + comma;
	tidy_take_clean(tidy, comma + batch->ends[batch->count], batch->line_ends);
	return true;
}

static bool
check_cell(const struct lexer *lexer, enum setting setting, bool after_number)
{
	const struct token *const token = &lexer->token;
	const bool empty = setting == IN_ROWS ? token->gap.row_separators > !token->first_on_line
	                                      : token->gap.separators > after_number;

	if (setting == IN_BRACKETS && token->gap.semicolon)
		return fail_at(lexer->report, token->line,
		               "';' before %s in brackets makes a matrix; write a list of lists",
		               quote(token->text, token->length).text);
	return !empty || fail_at(lexer->report, token->line,
	                         "there is an empty cell before %s; fill it or remove it",
	                         quote(token->text, token->length).text);
}

bool
numbers_next(struct lexer *lexer, uint64_t most, enum setting setting)
{
	const bool after_number = lexer->token.kind == TOKEN_NUMBER && !lexer->pending;

	if (scan_batch(lexer, min_size(most, SCAN_MOST)))
		return true;
	if (!lexer_next(lexer))
		return false;
	lexer->batch_text = NULL;
	lexer->batch.count = lexer->token.kind == TOKEN_NUMBER;
	lexer->batch.line_ends = lexer->token.gap.line_ends > 0;
	lexer->batch.values[0] = lexer->token.value;
	return lexer->batch.count == 0 || check_cell(lexer, setting, after_number);
}

bool
numbers_only(struct lexer *lexer, uint64_t most)
{
	return numbers_next(lexer, most, IN_ROWS) &&
	       (lexer->batch.count > 0 || lexer->token.kind == TOKEN_END ||
	        lexer_refuse(lexer, "a number"));
}

/* Counts back from the end, since what readers ask about most is a rising list's greatest number.
 */
uint64_t
numbers_line(const struct lexer *lexer, size_t index)
{
	const struct scan *const batch = &lexer->batch;
	uint64_t line = lexer->tidy.line;

	if (!lexer->batch_text)
		return lexer->token.line;
	for (size_t at = batch->ends[index + 1];
	     batch->line_ends > 0 && at < batch->ends[batch->count]; at++)
		line -= lexer->batch_text[at] == '\n';
	return line;
}
