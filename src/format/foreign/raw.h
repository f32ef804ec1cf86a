/* 32-bit little-endian entries, and nothing else. */
#ifndef FORMAT_FOREIGN_RAW_H
#define FORMAT_FOREIGN_RAW_H

#include "format/load/source.h"

/* Adds entries to the last record, up to `most` or the end of the input, for maps of `points`. */
bool raw_read(struct source *source, uint64_t most, uint64_t points);

#endif
