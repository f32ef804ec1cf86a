/* A contest's input: a line `n` or `n k`, then n successors. k becomes the repeat. */
#ifndef FORMAT_FOREIGN_COUNTED_H
#define FORMAT_FOREIGN_COUNTED_H

#include "format/syntax/grid.h"

/* Whether the numbers after the head are a map of as many points as the first number says. */
bool counted_holds(const struct grid *grid, const struct raw_record *rest);

/* Whether the file is certainly of this format. */
bool counted_fits(const struct grid *grid, const struct raw_record *rest);

/* Takes the head of such a file for its header. */
bool counted_take(const struct grid *grid, struct source *source);

#endif
