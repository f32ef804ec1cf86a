#ifndef FOREIGN_PREAMBLE_H
#define FOREIGN_PREAMBLE_H

#include "foreign/source.h"

/*
 * Skips the lines of words above the data, and stops with the data's first token at hand. Fills in
 * what the source says of them. An input with no data is an error.
 */
bool preamble_read(struct source *source);

#endif
