/* Printing many rows from several threads, in order. */
#ifndef IO_ROWS_OUTPUT_H
#define IO_ROWS_OUTPUT_H

#include "io/output.h"

/* Prints the rows from `begin` to before `end`. */
typedef void rows_printer(void *context, uint64_t begin, uint64_t end, struct output *out);

/*
 * Prints `count` rows of at most `longest` bytes each. `print` may run on any thread, and so must
 * not allocate, unless `longest` is UINT64_MAX.
 */
void output_rows(struct output *out, uint64_t count, uint64_t longest, rows_printer *print,
                 void *context);

#endif
