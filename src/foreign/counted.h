/* A contest's input: a line `n` or `n k`, then n successors. k becomes the repeat. */
#ifndef FOREIGN_COUNTED_H
#define FOREIGN_COUNTED_H

#include "foreign/bare.h"

/* Whether the numbers after the head are a map of as many points as the first number says. */
bool counted_holds(const struct bare *bare, const struct draft *rest);

/* Whether the file is certainly of this format. */
bool counted_fits(const struct bare *bare, const struct draft *rest);

/* Takes the head for the header. */
bool counted_take(const struct bare *bare, struct source *source);

#endif
