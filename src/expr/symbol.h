/* The tokens of C, called symbols here to tell them from the lexer's. */
#ifndef EXPR_SYMBOL_H
#define EXPR_SYMBOL_H

#include "base/report.h"

enum symbol_kind {
	SYMBOL_END,
	SYMBOL_NAME,
	SYMBOL_DECIMAL,
	SYMBOL_HEX,
	SYMBOL_OPERATOR,
	SYMBOL_BAD
};

struct symbol {
	enum symbol_kind kind;
	const char *text;
	size_t length;
	uint64_t value;                       /* of a constant */
	bool is_unsigned, is_long, long_long; /* its suffix has U, L or LL */
	const char *flaw;                     /* of a bad one, as words to follow it */
};

/* The first symbol of `text`, after any spaces and comments. */
struct symbol symbol_at(const char *text);

static inline struct symbol
symbol_after(struct symbol symbol)
{
	return symbol_at(symbol.text + symbol.length);
}

bool symbol_is(struct symbol symbol, const char *text);

#endif
