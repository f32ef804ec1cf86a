/* Maps as programs print them: lists in brackets and cycles, perhaps named, wrapped or listed. */
#ifndef FOREIGN_NOTATION_H
#define FOREIGN_NOTATION_H

#include "record/table.h"

/* What -f has settled. */
enum reading { READ_ANY, READ_LISTS, READ_CYCLES, READ_ROWS };

/* What stands before '='. Start it zeroed. */
struct declaration {
	unsigned words;
	bool array;    /* it has dimensions, as in C */
	bool unsized;  /* one of them is not a number */
	uint64_t size; /* the product of those that are, or 0 */
	bool in_brackets, counted;
	bool not_c;    /* it only looks like C: Mathematica's `Out[3]`, Lua's `local p` */
	bool meataxe;  /* its words are `permutation degree` */
	bool assigned; /* the last token was '=' */
};

/* Accounts for the lexer's token. */
void declaration_add(struct declaration *declaration, const struct lexer *lexer);

struct notation {
	struct lexer *lexer;
	struct table *table;
	enum reading reading;
	bool joined; /* a line break between cycles has been taken for wrapping */
};

/* Whether a value starts at the token: an opening bracket, say, or `PermList` with its own. */
bool notation_opens(struct lexer *lexer);

/* Reads to the end of the input, from the end of reader->declaration. */
bool notation_load(struct reader *reader, enum reading reading);

/* The list format's load(), which json and hex share. */
bool list_load(struct reader *reader);

/* Moves past the token, which must be this mark. */
bool notation_expect(struct notation *notation, const char *mark);

/*
 * Each of these reads one record. It starts just after an opening bracket, and ends with the token
 * after the record as the lexer's.
 */
bool list_read(struct notation *notation, const char *closer, int usual_base);
bool list_read_initialiser(struct notation *notation, const struct declaration *declaration);
bool cycles_read(struct notation *notation, bool sympy);
bool cycles_read_mathematica(struct notation *notation);

#endif
