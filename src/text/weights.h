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
struct sum_printer {
	struct big laps, rest;
};

void sum_printer_free(struct sum_printer *printer);

/* Prints the exact sum of a walk. */
bool sum_print(struct sum_printer *printer, const struct walk_sum *walk, struct output *out);

#endif
