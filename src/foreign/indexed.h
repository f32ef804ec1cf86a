/*
 * A table whose first column only numbers its rows, as pandas and R write CSV by default. It is
 * known by the empty cell that starts its header: `,0` or `"","x"`.
 */
#ifndef FOREIGN_INDEXED_H
#define FOREIGN_INDEXED_H

#include "foreign/bare.h"

/* Whether such a header starts at the token. */
bool indexed_starts(struct lexer *lexer);

/* Whether the token is pandas' name for a column, with a tab or spaces for that empty cell. */
bool indexed_starts_plainly(struct lexer *lexer);

bool indexed_load(struct source *source);

/* Drops the index of the last record, which is all of such a table and has one that counts up. */
bool indexed_take(struct source *source, const struct bare *bare);

#endif
