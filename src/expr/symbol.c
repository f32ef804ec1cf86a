#include "expr/symbol.h"

#include <string.h>

#include "base/machine.h"
#include "text/literal.h"

#define DIGITS "0123456789"
#define NAME_CHARACTERS DIGITS "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { CONSTANT_MOST = 64 };

/* A comment that is never closed is left, and so is a syntax error. */
static const char *
skip_blank(const char *text)
{
	for (;;) {
		text += strspn(text, " \t\n\v\f\r");
		const char *const close =
			strncmp(text, "/*", 2) == 0 ? strstr(text + 2, "*/") : NULL;

		if (close)
			text = close + 2;
		else if (strncmp(text, "//", 2) == 0)
			text += strcspn(text, "\n");
		else
			return text;
	}
}

/* What C reads as octal or as a float is refused, since it would mean something else here. */
static struct symbol
constant_at(const char *text)
{
	const bool hex = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
	const size_t digits = strspn(text, DIGITS);
	struct symbol symbol = { .text = text, .length = strspn(text, NAME_CHARACTERS ".") };
	char copy[CONSTANT_MOST + 1] = "";

	memcpy(copy, text, min_size(symbol.length, CONSTANT_MOST));
	if (symbol.length > CONSTANT_MOST)
		symbol.flaw = "is too long for a constant";
	else if (!hex && strpbrk(copy, ".eE"))
		symbol.flaw = "is no integer constant; write out its digits";
	else if (text[0] == '0' && digits > 1)
		symbol.flaw = "would be octal in C; write it in decimal or hex";
	else
		symbol.flaw = literal_value(copy, SPELL_CODE, &symbol.value);
	symbol.is_unsigned = strpbrk(copy, "uU") != NULL;
	symbol.is_long = strpbrk(copy, "lL") != NULL;
	symbol.long_long = strstr(copy, "LL") || strstr(copy, "ll");
	symbol.kind = symbol.flaw ? SYMBOL_BAD : hex ? SYMBOL_HEX : SYMBOL_DECIMAL;
	return symbol;
}

struct symbol
symbol_at(const char *text)
{
	static const char *const long_operators[] = {
		"<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||",
		"++",  "--",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="
	};

	text = skip_blank(text);
	if (*text == '\0')
		return (struct symbol){ .kind = SYMBOL_END, .text = text };
	if (strchr(DIGITS, *text))
		return constant_at(text);
	if (strchr(NAME_CHARACTERS, *text))
		return (struct symbol){ .kind = SYMBOL_NAME,
			                .text = text,
			                .length = strspn(text, NAME_CHARACTERS) };
	size_t length = 1;

	for (size_t i = 0; length == 1 && i < COUNT_OF(long_operators); i++)
		if (strncmp(text, long_operators[i], strlen(long_operators[i])) == 0)
			length = strlen(long_operators[i]);
	return (struct symbol){ .kind = SYMBOL_OPERATOR, .text = text, .length = length };
}

bool
symbol_is(struct symbol symbol, const char *text)
{
	return strlen(text) == symbol.length && memcmp(symbol.text, text, symbol.length) == 0;
}
