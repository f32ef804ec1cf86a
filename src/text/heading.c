#include "text/heading.h"

#include <inttypes.h>
#include <strings.h>

#include "base/utf8.h"
#include "text/vocabulary.h"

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
bool
heading_opens(const struct token *token)
{
	return token->kind == TOKEN_WORD && starts_with_letter(token) &&
	       !is_missing_value(span_of(token->text)) && strcasecmp(token->text, "inf") != 0;
}

bool
heading_ends(const struct token *token)
{
	return token->first_on_line || token->kind == TOKEN_END || token_is_magic(token);
}

bool
heading_skip(struct headings *headings, struct lexer *lexer)
{
	const struct token *const token = lexer_token(lexer);
	const struct quote first = token_quote(token);

	if (headings->count++ == 0) {
		headings->first = first;
		headings->line = token->line;
	}
	for (bool after_number = false; lexer_next(lexer);
	     after_number = token->kind == TOKEN_NUMBER) {
		if (heading_ends(token))
			return true;
		headings->numbered |= token->kind == TOKEN_NUMBER;
		if (after_number && token->kind == TOKEN_NUMBER)
			return lexer_fail(
				lexer,
				"%s is not a number, and its line has too many numbers for a "
				"heading; remove the words from data, or put '#' before a heading",
				first.text);
	}
	return false;
}

bool
headings_check(const struct headings *headings, const struct lexer *lexer)
{
	return headings->count == 0 || lexer_token(lexer)->kind != TOKEN_END ||
	       fail_at(lexer_report(lexer), headings->line,
	               "there are only words, from %s on, and no numbers", headings->first.text);
}

void
headings_note(const struct headings *headings, struct report *report)
{
	if (headings->count > 0)
		report_note(report, headings->line, "skipped %" PRIu64 " line%s of words, from %s",
		            headings->count, plural(headings->count), headings->first.text);
}

bool
headings_skip(struct lexer *lexer)
{
	struct headings headings = { 0 };

	if (!lexer_next(lexer))
		return false;
	while (heading_opens(lexer_token(lexer)))
		if (!heading_skip(&headings, lexer))
			return false;
	lexer_unread(lexer);
	headings_note(&headings, lexer_report(lexer));
	return headings_check(&headings, lexer);
}
