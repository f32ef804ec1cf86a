/* Lines of words above the data: `Sample Input 1`, `N M D`, `from,to`. */
#ifndef TEXT_HEADING_H
#define TEXT_HEADING_H

#include "text/lexer.h"

/*
 * Sees each token of a would-be heading, and then, with `beyond` set, the token after it. Returns
 * true if the line is no heading, and the data goes on from this token.
 */
typedef bool heading_watcher(void *context, struct lexer *lexer, bool beyond);

/*
 * Skips such lines from the start of an input, with one note for all, and leaves the first token of
 * the data unread. `watch` may be NULL.
 */
bool headings_skip(struct lexer *lexer, heading_watcher *watch, void *context);

#endif
