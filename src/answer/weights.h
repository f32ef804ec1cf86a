/* Reading a weight for each point, and printing their sums. */
#ifndef ANSWER_WEIGHTS_H
#define ANSWER_WEIGHTS_H

#include "io/output.h"
#include "map/journey.h"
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

/* Prints the exact sum of a journey. */
bool summer_print(struct summer *summer, const struct journey *journey, struct output *out);

#endif
