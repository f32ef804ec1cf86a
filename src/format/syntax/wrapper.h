/* The names that programs print around a map: PermList( ... ), array( ... ), Group( ... ). */
#ifndef FORMAT_SYNTAX_WRAPPER_H
#define FORMAT_SYNTAX_WRAPPER_H

#include "text/lexer.h"

/* What stands in a wrapper's brackets. */
enum holding {
	HOLDS_LIST,       /* one flat list */
	HOLDS_ARRAY,      /* a list, or a list of lists */
	HOLDS_NUMBERS,    /* the successors themselves */
	HOLDS_EITHER,     /* a flat list, or the first of some cycles */
	HOLDS_CYCLES,     /* a list of cycles, each a list */
	HOLDS_GENERATORS, /* records, or one list of them; round brackets are cycles */
	HOLDS_NOTHING,    /* it has no brackets, and is a record of no points */
};

struct wrapper {
	const char *name; /* with the bracket that must touch it */
	enum holding holding;
	int usual_base;
};

/* The wrapper that the token names, or NULL. */
const struct wrapper *wrapper_at(struct lexer *lexer);

/* The bracket that closes the token, or NULL if that is no opening bracket. */
const char *closer_at(const struct lexer *lexer);

/* Whether the token closes a bracket. */
bool is_closer(const struct lexer *lexer);

/* Whether a value starts at the token: with an opening bracket, or a wrapper. */
bool value_starts(struct lexer *lexer);

/*
 * What stands around the brackets of a map in a language that no wrapper knows. Once -f has said
 * what the brackets hold, that is passed over, unless it could change their meaning.
 */

/* Whether the token is a word that could name something. */
bool word_is_name(const struct lexer *lexer);

/*
 * Moves past the token, and past any value that it labels, as in `"n": 3` or `dtype=int8`. An
 * operator, or a number that nothing labels, is an error. `bracketed` says that it is in brackets,
 * and `cycles` that round ones hold cycles.
 */
bool skip_word(struct lexer *lexer, bool bracketed, bool cycles);

#endif
