/* The successors in order, in one pair of brackets. */
#ifndef FORMAT_SYNTAX_READ_LIST_H
#define FORMAT_SYNTAX_READ_LIST_H

#include "format/load/source.h"

/*
 * Adds numbers, or a range of GAP's, to the last record. It starts at the first token inside the
 * bracket, and ends with `closer` as the token.
 */
bool list_read(struct source *source, const char *closer);

/* Adds the numbers from the token on to the last record, or a first. Semicolons may part them. */
bool list_read_more(struct source *source, int usual_base);

/* Adds fixed points to the last record until it has `size`. It fails unless that counts from 0. */
bool list_pad(struct table *table, uint64_t size, uint64_t line);

/*
 * Whether R's printed vector starts at the token: `[1] 3 1 2`, with an index before each line. As
 * an item of one of R's lists, it has a line such as `[[2]]` above it.
 */
bool list_is_numbered(struct lexer *lexer);

/* Reads such a vector as a new record, and checks its indexes. */
bool list_read_numbered(struct source *source);

#endif
