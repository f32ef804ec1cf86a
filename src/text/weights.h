/* Reading a weight for each point, and printing their sums. */
#ifndef TEXT_WEIGHTS_H
#define TEXT_WEIGHTS_H

#include "io/output.h"
#include "map/walk_sum.h"
#include "text/lexer.h"

/*
 * Reads exactly n integers, which may be in square brackets, into a new array. NULL after an error.
 */
struct wide *weights_read(struct lexer *lexer, uint64_t n);

/* Room for working out sums. Start it zeroed. */
struct summer {
	struct big laps, rest;
};

void summer_free(struct summer *summer);

/* Prints the exact sum of a walk. */
bool summer_print(struct summer *summer, const struct walk_sum *walk, struct output *out);

#endif
