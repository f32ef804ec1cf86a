#include "format/syntax/wrapper.h"

#include <string.h>

#include "format/syntax/lookahead.h"
#include "text/heading.h"

/* Beyond ASCII, these bytes start the blocks of symbols in UTF-8: ², ·, ∘, ⁻¹ and the like. */
static bool
holds_operator(const char *word, const char *ascii)
{
	return strpbrk(word, ascii) || strpbrk(word, "\xc2\xe2") || strstr(word, "×") ||
	       strstr(word, "÷");
}

/* `vec!`, `S-box` and bliss's `|Aut|` are names. `.T`, `~p` and `p^-1` are operators. */
bool
word_is_name(const struct lexer *lexer)
{
	const struct token *const token = lexer_token(lexer);

	return token->kind == TOKEN_WORD && !holds_operator(token->text, "^*/+'") &&
	       (heading_opens(token) || (token->length > 1 && strchr("_$%@|", token->text[0])));
}

static bool
refuse(const struct lexer *lexer)
{
	const struct token *const token = lexer_token(lexer);

	if (token->kind == TOKEN_NUMBER)
		return lexer_fail(lexer, "%s stands outside any list or cycle",
		                  token_quote(token).text);
	if (token->kind == TOKEN_WORD
	            ? lexer_at(lexer, "…") || !holds_operator(token->text, "^*/+-'.~!@%")
	            : !lexer_at(lexer, ":"))
		return lexer_refuse(lexer, "a list or cycles");
	return lexer_fail(
		lexer, "%s may be an operator, and none is applied; print the result in its place",
		token_quote(token).text);
}

/* A word with one number or none in its brackets is a call, such as size(4); but () is a cycle. */
static bool
pass_call(struct lexer *lexer, bool cycles)
{
	uint64_t numbers[2];

	if (lookahead_matches(lexer, "* ( # ) (", numbers))
		return lexer_next(lexer);
	return lookahead_skip(lexer, lookahead_matches(lexer, "* ( # )", numbers)            ? 4
	                             : !cycles && lookahead_matches(lexer, "* ( )", numbers) ? 3
	                                                                                     : 1);
}

/* A value is one word or number. A word that touches a bracket is left, to be judged as a name. */
static bool
pass_value(struct lexer *lexer, bool words_too)
{
	const struct token *const token = lexer_token(lexer);
	const int32_t next = lexer_peek(lexer);

	if (token->first_on_line || next == '(' || next == '[' || next == '{')
		return true;
	return !(token->kind == TOKEN_NUMBER ||
	         (words_too && token->kind == TOKEN_WORD && strpbrk(token->text, "0123456789") &&
	          !strchr(token->text, '^'))) ||
	       lexer_next(lexer);
}

bool
skip_word(struct lexer *lexer, bool bracketed, bool cycles)
{
	if (lexer_at(lexer, "=") || lexer_at(lexer, ":"))
		return lexer_next(lexer) && pass_value(lexer, true);
	if (lexer_at(lexer, "<") || lexer_at(lexer, ">") || lexer_at(lexer, "&"))
		return lexer_next(lexer);
	if (!word_is_name(lexer))
		return refuse(lexer);
	return (lexer_peek(lexer) == '(' ? pass_call(lexer, cycles) : lexer_next(lexer)) &&
	       (bracketed || pass_value(lexer, false));
}
