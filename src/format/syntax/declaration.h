/* The words before a value: `p :=`, `static const uint8_t s[16][16] =`, Go's `[16]byte`. */
#ifndef FORMAT_SYNTAX_DECLARATION_H
#define FORMAT_SYNTAX_DECLARATION_H

#include "text/lexer.h"

/* Start it zeroed. */
struct declaration {
	size_t words;
	bool array;       /* it has dimensions */
	bool unsized;     /* one of them is not a number */
	uint64_t size;    /* the product of those that are, or 0 */
	bool assigns;     /* it ends in `=`, and not in GAP's `:=` */
	bool conditional; /* it stands under `#else` or the like */
	bool not_c;       /* it only looks like C: Mathematica's `Out[3]`, Lua's `local p` */
};

/*
 * Takes in so many tokens, and moves past them. If they declare a name and `name` is not NULL, it
 * gets a copy, for which it must have the room of a token's text.
 */
bool declaration_read(struct declaration *declaration, struct lexer *lexer, size_t tokens,
                      char *name);

/* How many tokens from here are dimensions before a type or a brace, as in `[16]byte{`; or 0. */
size_t declaration_dimensions(struct lexer *lexer);

/* Whether braces after it are a table as in C, and not a list. */
static inline bool
declaration_is_c(const struct declaration *declaration)
{
	return (declaration->array || declaration->words > 1) && !declaration->not_c;
}

#endif
