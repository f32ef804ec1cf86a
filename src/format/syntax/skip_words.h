/*
 * What stands around the brackets of a map in a language that no wrapper knows. Once -f has said
 * what the brackets hold, that is passed over, unless it could change their meaning.
 */
#ifndef FORMAT_SYNTAX_SKIP_WORDS_H
#define FORMAT_SYNTAX_SKIP_WORDS_H

#include "text/lexer.h"

/* Whether the token is a word that could name something. */
bool word_is_name(const struct lexer *lexer);

/*
 * Moves past the token, and past any value that it labels, as in `"n": 3` or `dtype=int8`. An
 * operator, or a number that nothing labels, is an error. `bracketed` says that it is in brackets,
 * and `cycles` that round ones hold cycles.
 */
bool skip_word(struct lexer *lexer, bool bracketed, bool cycles);

#endif
