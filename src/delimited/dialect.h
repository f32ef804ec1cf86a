/* Working out how a table is punctuated, from its first rows. */
#ifndef DELIMITED_DIALECT_H
#define DELIMITED_DIALECT_H

#include "delimited/choice.h"
#include "delimited/sample.h"

/*
 * Completes sample->dialect, whose separator is the user's or NULL. It is an error if there are no
 * rows, or nothing separates them.
 */
bool dialect_find(struct sample *sample, const struct table_choice *choice, struct report *report);

#endif
