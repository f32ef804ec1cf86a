/* A decimal weight for each point: reading them, and printing their exact sums. */
#ifndef QUERY_WEIGHTS_H
#define QUERY_WEIGHTS_H

#include "delimited/columns.h"
#include "map/walk_sum.h"
#include "record/labels.h"
#include "text/decimals.h"
#include "text/lexer.h"

/* Start it zeroed. */
struct weights {
	struct decimals values;
	struct big laps, rest; /* room for working out a sum */
};

void weights_free(struct weights *weights);

/*
 * If the record has names, or columns are picked, the input is a table of points and weights.
 * Otherwise it is a number for each point, perhaps in square brackets. Any names must be indexed.
 * `mark` is the decimal mark, or 0 if the numbers are to show it.
 */
bool weights_read(struct weights *weights, struct lexer *lexer, const struct record *record,
                  const struct table_choice *choice, char mark);

/* Prints a sum of them. */
void weights_print(struct weights *weights, const struct walk_sum *sum, struct output *out);

#endif
