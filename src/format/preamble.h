#ifndef FORMAT_PREAMBLE_H
#define FORMAT_PREAMBLE_H

#include "format/load/source.h"

/*
 * Skips the lines of words above the data, and stops with the data's first token at hand. Fills in
 * what the source says of them. An input with no data is an error.
 */
bool preamble_read(struct source *source);

/* Once the data is read, notes those lines, unless they are one heading that fits its columns. */
void preamble_note(struct source *source);

#endif
