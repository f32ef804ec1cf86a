#include "text/heading.h"

#include <inttypes.h>
#include <strings.h>

#include "base/machine.h"
#include "base/utf8.h"

/* Beyond ASCII, all is taken for a letter but the blocks of punctuation and symbols. */
static bool
starts_with_letter(const struct token *token)
{
	uint32_t code = (uint8_t)token->text[0];

	(void)utf8_decode((const uint8_t *)token->text, token->length, &code);
	if (code < 0x80)
		return (code | ('a' - 'A')) >= 'a' && (code | ('a' - 'A')) <= 'z';
	return code < 0x2000 || (code >= 0x2c00 && code != UTF8_REPLACEMENT);
}

/* A word that stands for a missing number must not be skipped. */
static bool
opens_heading(const struct token *token)
{
	static const char *const missing[] = { "nan", "na", "n/a", "null", "none", "inf" };

	if (token->kind != TOKEN_WORD || !starts_with_letter(token))
		return false;
	for (size_t i = 0; i < COUNT_OF(missing); i++)
		if (strcasecmp(token->text, missing[i]) == 0)
			return false;
	return true;
}

static bool
ends_heading(const struct token *token)
{
	return token->first_on_line || token->kind == TOKEN_END || token->kind == TOKEN_TEXT ||
	       token->kind == TOKEN_BINARY;
}

/* Reads from a line's first word to the token after the line, or to where the watcher stops it. */
static bool
read_heading(struct lexer *lexer, heading_watcher *watch, void *context, bool *begun)
{
	const struct token *const token = &lexer->token;
	const struct quote first = quote(token->text, token->length);

	for (bool after_number = false;; after_number = token->kind == TOKEN_NUMBER) {
		if (!lexer_next(lexer))
			return false;
		*begun = watch && watch(context, lexer, ends_heading(token));
		if (*begun || ends_heading(token))
			return true;
		if (after_number && token->kind == TOKEN_NUMBER)
			return fail_at(
				lexer->report, token->line,
				"%s is not a number, and its line has too many numbers for a "
				"heading; remove the words from data, or put '#' before a heading",
				first.text);
	}
}

bool
headings_skip(struct lexer *lexer, heading_watcher *watch, void *context)
{
	const struct token *const token = &lexer->token;
	struct quote first = { "" };
	uint64_t skipped = 0, line = 0;
	bool begun = false;

	if (!lexer_next(lexer))
		return false;
	while (!begun && opens_heading(token) && !(watch && watch(context, lexer, false))) {
		if (skipped == 0) {
			first = quote(token->text, token->length);
			line = token->line;
		}
		if (!read_heading(lexer, watch, context, &begun))
			return false;
		skipped += !begun;
	}
	if (skipped > 0 && token->kind == TOKEN_END)
		return fail_at(lexer->report, line,
		               "there are only words, from %s on, and no numbers", first.text);
	if (skipped > 0)
		report_note(lexer->report, line, "skipped %" PRIu64 " line%s of words, from %s",
		            skipped, plural(skipped), first.text);
	lexer->headings = skipped;
	lexer_unread(lexer);
	return true;
}
