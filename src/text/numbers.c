#include "text/numbers.h"

#include "base/machine.h"

/* check_separators() must know of the commas that were scanned on this line. */
static void
mark_commas(struct lexer *lexer)
{
	const struct tidy *const tidy = &lexer->tidy;
	const size_t size = min_size(tidy->position - tidy->line_start,
	                             (size_t)(tidy->in->at - lexer->batch_start));

	if (memchr(tidy->in->at - size, ',', size))
		lexer->comma_line = tidy->line;
}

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
	mark_commas(lexer);
	return true;
}

/* `3,0;1,0` is two numbers with decimal commas, not four. */
static bool
check_separators(struct lexer *lexer)
{
	const struct token *const token = &lexer->token;

	if (token->gap.line_ends > 0 || token->gap.separators == 0)
		return true;
	*(token->gap.semicolon ? &lexer->semicolon_line : &lexer->comma_line) = token->line;
	return lexer->semicolon_line != lexer->comma_line ||
	       fail_at(lexer->report, token->line,
	               "both ',' and ';' stand between the numbers before %s; use one kind, and no "
	               "decimal commas",
	               quote(token->text, token->length).text);
}

static bool
check_cell(struct lexer *lexer, enum setting setting, bool after_number)
{
	const struct token *const token = &lexer->token;
	const bool empty = setting == IN_ROWS ? token->gap.row_separators > !token->first_on_line
	                                      : token->gap.separators > after_number;

	if (setting == IN_BRACKETS && token->gap.semicolon && token->kind != TOKEN_END)
		return fail_at(lexer->report, token->line,
		               "';' before %s in brackets makes a matrix; write a list of lists",
		               quote(token->text, token->length).text);
	if (token->kind != TOKEN_NUMBER)
		return true;
	if (empty)
		return fail_at(lexer->report, token->line,
		               "there is an empty cell before %s; fill it or remove it",
		               quote(token->text, token->length).text);
	return !after_number || check_separators(lexer);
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
	return check_cell(lexer, setting, after_number);
}

bool
numbers_only(struct lexer *lexer, uint64_t most)
{
	return numbers_next(lexer, most, IN_ROWS) &&
	       (lexer->batch.count > 0 || lexer->token.kind == TOKEN_END ||
	        lexer_refuse(lexer, "a number"));
}

/* Counts back from the end, since readers mostly ask about a rising list's greatest number. */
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
