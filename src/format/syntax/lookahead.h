/* Looking along a line of words, to see what it is before any of it is consumed. */
#ifndef FORMAT_SYNTAX_LOOKAHEAD_H
#define FORMAT_SYNTAX_LOOKAHEAD_H

#include "text/lexer.h"

/* A line that neither declares nor wraps anything is a heading. */
struct lookahead {
	size_t naming;  /* tokens through its last '=' outside brackets, or `= new int[]`; or 0 */
	bool declares;  /* a value starts straight after them: `int p[] = {`, `return [` */
	bool wraps;     /* or else it has numbers in brackets: `Generator: (1,2)` */
	bool round;     /* those brackets are round */
	bool separated; /* it has commas or semicolons */
	size_t cells;   /* parted by its commas or semicolons, or else by its spaces */
};

/* Describes the line from the token on. */
struct lookahead lookahead_line(struct lexer *lexer);

/*
 * Whether the line goes on as the pattern does, from the token on. A pattern is tokens between
 * spaces. `*` is any token, and `#` is a number, which may be part of a word, as in `#-element`.
 * The first two numbers go into `numbers`.
 */
bool lookahead_matches(struct lexer *lexer, const char *pattern, uint64_t numbers[2]);

/* Moves on by so many tokens. */
bool lookahead_skip(struct lexer *lexer, size_t count);

/* Moves on to the first token of the next line. */
bool lookahead_skip_line(struct lexer *lexer);

#endif
