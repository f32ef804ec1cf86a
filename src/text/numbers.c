#include "text/numbers.h"

#include "base/machine.h"
#include "text/lexer_state.h"
#include "text/scan.h"

/* check_separators() must know of the commas that were scanned on this line. */
static void
mark_commas(struct lexer *lexer)
{
	const struct decoder *const decoder = &lexer->decoder;
	const size_t size = min_size(decoder->position - decoder->line_start,
	                             (size_t)(decoder->in->at - lexer->batch.start));

	if (memchr(decoder->in->at - size, ',', size))
		lexer->comma_line = decoder->line;
}

/*
 * Tries the fast paths; false if they take nothing. They only ever carry on from a number, so they
 * meet no empty cell and no heading. A reader that asks for just one number may want to see how it
 * is spelled, so unless that is plain decimal it is left to the lexer, which keeps its text.
 */
static bool
scan_batch(struct lexer *lexer, size_t most)
{
	struct decoder *const decoder = &lexer->decoder;
	const struct input *const in = decoder->in;
	struct scan *const scan = &lexer->scan;
	const bool commas = lexer->semicolon_line != decoder->line;

	if (lexer->token.kind != TOKEN_NUMBER || lexer->pending || in->at == in->end ||
	    (*in->at > ' ' && *in->at != ','))
		return false;
	const size_t comma = commas && *in->at == ',';
	const size_t size = (size_t)(in->end - in->at) - comma;

	scan->count = 0;
	if (!(lexer->spellings & SPELL_BARE_HEX))
		scan_numbers(scan, in->at + comma, size, most, commas);
	if (scan->count == 0 && most > 1)
		scan_spelled(scan, in->at + comma, size, most, commas, lexer->spellings);
	if (scan->count == 0)
		return false;
	lexer->batch = (struct batch){ .count = scan->count,
		                       .values = scan->values,
		                       .line_before = decoder->line,
		                       .line_ends = scan->line_ends,
		                       .start = in->at,
		                       .text = in->at + comma,
		                       .ends = scan->ends };
	decoder_take_clean(decoder, comma + scan->ends[scan->count], scan->line_ends);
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
	               token_quote(token).text);
}

static bool
check_cell(struct lexer *lexer, enum setting setting, bool after_number)
{
	const struct token *const token = &lexer->token;
	const bool empty = setting == IN_ROWS
	                           ? token->gap.row_separators > !token->first_on_line
	                           : token->gap.separators > (after_number || setting == IN_MATRIX);

	if (setting == IN_BRACKETS && token->gap.semicolon && token->kind != TOKEN_END)
		return fail_at(lexer->report, token->line,
		               "';' before %s in brackets makes a matrix; write a list of lists, "
		               "or use -f flat for one record",
		               token_quote(token).text);
	if (token->kind != TOKEN_NUMBER)
		return true;
	if (empty)
		return fail_at(lexer->report, token->line,
		               "there is an empty cell before %s; fill it or remove it",
		               token_quote(token).text);
	return !after_number || setting == IN_MATRIX || check_separators(lexer);
}

static bool
lex_batch(struct lexer *lexer, enum setting setting)
{
	const struct token *const token = &lexer->token;
	const bool after_number = token->kind == TOKEN_NUMBER && !lexer->pending;

	if (!lexer_next(lexer))
		return false;
	lexer->scan.values[0] = token->value;
	lexer->batch = (struct batch){ .count = token->kind == TOKEN_NUMBER,
		                       .values = lexer->scan.values,
		                       .line_before = token->line - token->gap.line_ends,
		                       .line_ends = token->gap.line_ends,
		                       .token = token };
	return check_cell(lexer, setting, after_number);
}

const struct batch *
numbers_next(struct lexer *lexer, uint64_t most, enum setting setting)
{
	if (!scan_batch(lexer, min_size(most, SCAN_MOST)) && !lex_batch(lexer, setting))
		return NULL;
	lexer->batch.separated = lexer->comma_line > 0 || lexer->semicolon_line > 0;
	return &lexer->batch;
}

const struct batch *
numbers_only(struct lexer *lexer, uint64_t most)
{
	const struct batch *const batch = numbers_next(lexer, most, IN_ROWS);

	if (!batch || batch->count > 0 || lexer->token.kind == TOKEN_END)
		return batch;
	(void)lexer_refuse_number(lexer, "a number");
	return NULL;
}

/* Counts back from the end, since readers mostly ask about a rising list's greatest number. */
uint64_t
batch_line(const struct batch *batch, size_t index)
{
	uint64_t line = batch->line_before + batch->line_ends;

	if (batch->token || batch->line_ends == 0)
		return line;
	for (size_t at = batch->ends[index + 1]; at < batch->ends[batch->count]; at++)
		line -= batch->text[at] == '\n';
	return line;
}

const char *
batch_digits(const struct batch *batch, size_t index)
{
	if (batch->token)
		return batch->token->text;
	const uint8_t *at = batch->text + batch->ends[index];

	while (*at < '0')
		at++;
	return (const char *)at;
}
