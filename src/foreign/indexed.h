/*
 * A table whose first column only numbers its rows, as pandas and R write CSV by default. It is
 * known by the empty cell that starts its header: `,0` or `"","x"`.
 */
#ifndef FOREIGN_INDEXED_H
#define FOREIGN_INDEXED_H

#include "foreign/source.h"

/* Whether such a header starts at the token. */
bool indexed_starts(struct lexer *lexer);

bool indexed_load(struct source *source);

#endif
