/* Working out how a table is punctuated, from its first rows. */
#ifndef DELIMITED_DIALECT_H
#define DELIMITED_DIALECT_H

#include "delimited/sample.h"

/*
 * Completes sample->dialect, whose separator is the user's or NULL. It is an error if there are no
 * rows, or nothing separates them. Unless the user has `picked` columns, a column of '-' is filler.
 */
bool dialect_find(struct sample *sample, bool picked, struct report *report);

#endif
