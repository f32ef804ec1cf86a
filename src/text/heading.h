/* Lines of words above the data: `Sample Input 1`, `N M D`, `from,to`. */
#ifndef TEXT_HEADING_H
#define TEXT_HEADING_H

#include "text/lexer.h"

/* The lines that have been skipped. Start it zeroed. */
struct headings {
	uint64_t count;
	uint64_t line;      /* of the first */
	struct quote first; /* its first word */
	bool numbered;      /* one holds a number */
};

/* Whether a line that starts with this token may be a heading. */
bool heading_opens(const struct token *token);

/* Whether the token lies past the line of the one before it. */
bool heading_ends(const struct token *token);

/* Skips one line, from its first token to the next line's. Two numbers in a row are an error. */
bool heading_skip(struct headings *headings, struct lexer *lexer);

/* With the token after them at hand: it is an error if nothing follows them. */
bool headings_check(const struct headings *headings, const struct lexer *lexer);

/* Gives one note for all that were skipped. */
void headings_note(const struct headings *headings, struct report *report);

/* Does all that at the start of an input, and leaves the first token of the data unread. */
bool headings_skip(struct lexer *lexer);

#endif
