/* The list of formats. */
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "record/record.h"

enum direction { READING, WRITING };

/* NULL if no format of that name goes in that direction. */
const struct format *format_named(const char *name, enum direction direction);

/* Each lists the names that format_named() takes, and gives NULL for an index past the last. */
const char *format_readable(size_t index);
const char *format_writable(size_t index);

#endif
