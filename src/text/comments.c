#include "text/comments.h"

#include <stdio.h>

#include "base/machine.h"
#include "base/utf8.h"

/*
 * "(*" opens a comment at the start of a line. Later in a line it does so only under SPELL_CODE,
 * since a heading may well say "(* = fixed)".
 */
bool
comment_starts(struct lexer *lexer, int32_t c)
{
	if (c != '(')
		return c == '#' || comment_is_c(&lexer->decoder, c);
	return decoder_peek_second(&lexer->decoder) == '*' &&
	       (lexer->spellings & SPELL_CODE || !lexer->started || lexer->token.gap.line_ends > 0);
}

static void
add_to_remark(char *remark, int32_t c)
{
	const size_t length = strlen(remark);

	if (length < REMARK_LIMIT && (c != ' ' || length > 0)) {
		remark[length] = (char)(c < 0x80 ? c : '?');
		remark[length + 1] = '\0';
	}
}

/* Mathematica labels a result `Out[1]//InputForm=`, and the result follows on the line. */
static bool
is_form_label(const char *remark)
{
	const size_t length = strlen(remark);

	return length > 4 && !strchr(remark, ' ') && strcmp(remark + length - 4, "Form") == 0;
}

/*
 * Skips a comment to its line's end, and keeps its start in `remark`. A backslash at the end joins
 * the next line to it, which whoever wrote `# from C:\` did not mean; hence the note.
 */
static bool
skip_line(struct lexer *lexer, char *remark, bool may_be_label)
{
	struct decoder *const decoder = &lexer->decoder;

	for (int32_t c; (c = decoder_peek(decoder)) != '\n' && c != DECODER_END;) {
		if (c == '\0')
			return lexer_refuse_control(lexer, c);
		if (c == '=' && may_be_label && is_form_label(remark))
			return true;
		add_to_remark(remark, c);
		decoder_take(decoder, c);
	}
	if (decoder->line == lexer->token.line || lexer->long_comment)
		return true;
	lexer->long_comment = true;
	report_note(lexer->report, lexer->token.line,
	            "the comment ends in a backslash, so the next line is part of it");
	return true;
}

/* Starts at the star after `opener`, which is '/' or '('. */
static bool
skip_block(struct lexer *lexer, int32_t opener)
{
	struct decoder *const decoder = &lexer->decoder;
	const uint64_t line = decoder->line;
	int32_t before = 0;

	decoder_take(decoder, decoder_peek(decoder));
	for (int32_t c; (c = decoder_peek(decoder)) != DECODER_END; before = c) {
		decoder_take(decoder, c);
		lexer->token.gap.line_ends += c == '\n';
		if (before == '*' && c == (opener == '(' ? ')' : '/'))
			return true;
	}
	return fail_at(lexer->report, line,
	               "the comment that opens here with '%c*' is never closed", (char)opener);
}

/* Beyond ASCII, any character of two bytes passes: accents, Greek, Cyrillic, Spanish marks. */
static bool
may_be_capital(uint8_t byte)
{
	return (byte >= 'A' && byte <= 'Z') || (byte >= 0x80 && utf8_length(byte) <= 2);
}

/* The likes of #N/A, #REF!, #DIV/0! and #NAME?, in whichever language. */
static bool
is_spreadsheet_error(const char *text, size_t length)
{
	const char *const slash = strchr(text, '/');
	size_t end = 1;

	while (may_be_capital((uint8_t)text[end]) ||
	       (end > 1 && text[end] && strchr("/0_", text[end])))
		end++;
	if (end == length && slash)
		return slash[1] != '\0' && length <= 2 + 2 * utf8_length((uint8_t)text[1]);
	return strcmp(text, "#NV") == 0 || strcmp(text, "#GETTING_DATA") == 0 ||
	       (end > 3 && end == length - 1 && strchr("!?", text[end]));
}

/* A number too wide for its cell shows as ###. Only a separator tells that from a comment. */
static bool
is_overfull_cell(const struct token *token, int32_t after)
{
	return token->length >= 3 && strspn(token->text, "#") == token->length &&
	       (after == ',' || after == ';' || (token->gap.separators > 0 && !token->gap.spaced));
}

/* A '#' may also start the magic's word or a spreadsheet's error, which then is the token. */
static bool
skip_hash(struct lexer *lexer)
{
	enum { LONGEST = 24 };
	struct token *const token = &lexer->token;
	int32_t c = '#';

	do {
		if (!lexer_keep(lexer, c))
			return false;
		c = decoder_peek(&lexer->decoder);
	} while (c > ' ' && c != ',' && c != ';' && !is_mark(c) && token->length < LONGEST);
	if (strcmp(token->text, lexer->magic->word) == 0) {
		token->kind = TOKEN_MAGIC_WORD;
	} else if (is_spreadsheet_error(token->text, token->length) || is_overfull_cell(token, c)) {
		token->kind = TOKEN_WORD;
		token->flaw = "is a spreadsheet's error, not a number; for a comment, write '# '";
	} else {
		const size_t used = strlen(token->remarks);
		char remark[REMARK_LIMIT + 1] = "";

		memcpy(remark, token->text + 1, min_size(token->length - 1, REMARK_LIMIT));
		token->length = 0;
		token->text[0] = '\0';
		if (!skip_line(lexer, remark, false))
			return false;
		(void)snprintf(token->remarks + used, sizeof token->remarks - used, "#%s", remark);
	}
	return true;
}

bool
comment_skip(struct lexer *lexer, int32_t c)
{
	char remark[REMARK_LIMIT + 1] = "";

	if (c == '#')
		return skip_hash(lexer);
	decoder_take(&lexer->decoder, c);
	return decoder_peek(&lexer->decoder) == '*'
	               ? skip_block(lexer, c)
	               : skip_line(lexer, remark, lexer->started && lexer->token.gap.empty);
}
