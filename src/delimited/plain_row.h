/* The fast path for the commonest row: two cells and a separator, with nothing to drop or undo. */
#ifndef DELIMITED_PLAIN_ROW_H
#define DELIMITED_PLAIN_ROW_H

#include "delimited/rows.h"

/* Whether rows in this dialect can be plain. */
bool plain_rows_possible(const struct rows *rows);

/*
 * Reads the next row as rows_next() would, if it is plain and at hand. Otherwise it consumes
 * nothing. The cells lie in the input's buffer, and rows_cell() does not give them.
 */
bool plain_row_next(struct rows *rows, struct span *first, struct span *second);

#endif
