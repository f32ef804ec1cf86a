/*
 * A table whose first column only numbers its rows, as pandas and R write CSV by default. It is
 * known by the empty cell that starts its header: `,0` or `"","x"`.
 */
#ifndef FORMAT_FOREIGN_INDEXED_H
#define FORMAT_FOREIGN_INDEXED_H

#include "format/syntax/grid.h"

/* Whether such a header starts at the token. */
bool indexed_starts(struct lexer *lexer);

/* Whether the token is pandas' name for a column, with a tab or spaces for that empty cell. */
bool indexed_starts_plainly(struct lexer *lexer);

/* Reads such a table, from its header to the end of the input. */
bool indexed_load(struct source *source);

/*
 * Drops the index column from the last record, which must hold all the rows of such a table. The
 * caller has checked that the index counts up.
 */
bool indexed_take(struct source *source, const struct grid *grid);

#endif
