#include "format/syntax/lookahead.h"

#include <string.h>

#include "base/numeral.h"
#include "format/syntax/wrapper.h"
#include "text/heading.h"

/* Far more than any declaration has. The bound keeps a long line of words from taking long. */
enum { TOKENS_MOST = 200 };

struct look {
	struct lookahead ahead;
	size_t tokens, separators, depth;
	char bracket;  /* the last that was opened */
	bool creating; /* `= new` has come, so a type and its dimensions stand before the value */
	bool listing;  /* a bracket that is still open starts with a number, or with nothing yet */
	bool indexing; /* two numbers stood in square brackets: data, unless '=' follows */
};

/* Takes in the preview's token, and moves on. False once the line's kind is known. */
static bool
look_further(struct look *look, struct lexer *preview)
{
	const struct token *const token = lexer_token(preview);
	const bool number = token->kind == TOKEN_NUMBER, opener = closer_at(preview) != NULL;
	const bool names = look->depth == 0 && (lexer_at(preview, "=") ||
	                                        (look->tokens == 0 && lexer_at(preview, "return")));

	look->tokens++;
	look->depth += opener;
	look->depth -= look->depth > 0 && is_closer(preview);
	if (opener)
		look->bracket = token->text[0];
	if (!lexer_next(preview))
		return false;
	look->creating |= names && lexer_at(preview, "new");
	if (names || (look->creating && look->depth == 0 && lexer_at(preview, "{"))) {
		look->ahead.naming = look->tokens;
		look->ahead.declares = value_starts(preview);
	}
	look->listing =
		look->depth > 0 &&
		(look->listing || (opener && (token->kind == TOKEN_NUMBER || heading_ends(token))));
	if (look->ahead.declares || heading_ends(token))
		return false;
	look->separators += token->gap.separators;
	if (number && token->kind == TOKEN_NUMBER) {
		look->indexing = look->depth > 0;
		return look->depth > 0 && look->bracket == '[';
	}
	return !look->indexing || token->kind != TOKEN_WORD;
}

struct lookahead
lookahead_line(struct lexer *lexer)
{
	struct lexer *const preview = lexer_preview(lexer);
	struct look look = { 0 };

	lexer_spell(preview, lexer_spell(preview, 0) | SPELL_CODE);
	while (look.tokens < TOKENS_MOST && look_further(&look, preview))
		continue;
	look.ahead.wraps = !look.ahead.declares && (look.indexing || look.listing);
	look.ahead.round = look.bracket == '(';
	look.ahead.separated = look.separators > 0;
	look.ahead.cells = look.separators > 0 ? look.separators + 1 : look.tokens;
	return look.ahead;
}

/* Matches a token with the `length` characters of a pattern, and appends any number. */
static bool
matches(const struct token *token, const char *pattern, size_t length, uint64_t **number)
{
	const char *text = token->text;

	if (length == 1 && *pattern == '*')
		return token->length > 0;
	if (length == 1 && *pattern == '#') {
		*(*number)++ = token->value;
		return token->kind == TOKEN_NUMBER;
	}
	for (size_t i = 0; i < length; i++) {
		uint64_t value = 0;

		if (pattern[i] != '#' && *text++ != pattern[i])
			return false;
		if (pattern[i] != '#')
			continue;
		if (!is_digit(*text))
			return false;
		while (is_digit(*text) && append_digit(&value, 10, digit_value(*text)))
			text++;
		*(*number)++ = value;
	}
	return *text == '\0';
}

bool
lookahead_matches(struct lexer *lexer, const char *pattern, uint64_t numbers[2])
{
	uint64_t found[8] = { 0 }, *number = found;
	size_t length = strcspn(pattern, " ");

	if (!matches(lexer_token(lexer), pattern, length, &number))
		return false;
	struct lexer *const preview = lexer_preview(lexer);

	for (pattern += length; *pattern; pattern += length) {
		length = strcspn(++pattern, " ");
		if (!lexer_next(preview) || heading_ends(lexer_token(preview)) ||
		    !matches(lexer_token(preview), pattern, length, &number))
			return false;
	}
	memcpy(numbers, found, 2 * sizeof *numbers);
	return true;
}

bool
lookahead_skip(struct lexer *lexer, size_t count)
{
	for (; count > 0; count--)
		if (!lexer_next(lexer))
			return false;
	return true;
}

bool
lookahead_skip_line(struct lexer *lexer)
{
	while (lexer_next(lexer))
		if (heading_ends(lexer_token(lexer)))
			return true;
	return false;
}
