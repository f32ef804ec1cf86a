/* What interactive programs print for a value, with their counts and indexes checked. */
#ifndef FORMAT_FOREIGN_PRINTED_H
#define FORMAT_FOREIGN_PRINTED_H

#include "format/load/source.h"

/* Each of these starts at the line that preamble.c knows it by. */

/* Julia's vector: `3-element Vector{Int64}:`, then a column. */
bool printed_load_elements(struct source *source);

/* A row of MATLAB's or Octave's, in parts under lines such as `Columns 1 through 7`. */
bool printed_load_columns(struct source *source);

/* Magma's group: its degree, perhaps its order, and a generator a line. */
bool printed_load_group(struct source *source);

#endif
