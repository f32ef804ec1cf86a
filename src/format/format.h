/* What a format is, and the table that names them all. */
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "map/map.h"

struct reader;
struct writer;

/* All of a record but its successors. */
struct record {
	uint64_t n;
	unsigned base; /* 0 or 1: what the user calls the first point */
	bool has_repeat;
	uint64_t repeat;
};

/* Successors are always counted from 0. Each function returns false after recording an error. */
struct format {
	const char *name;
	bool stream; /* it carries the base and the repeat, and its records may be mixed */
	bool binary; /* unfit for a terminal */

	/* Reading a record in blocks: begin() fills in reader->record, and end() checks what
	 * follows. */
	bool (*read_begin)(struct reader *reader);
	bool (*read)(struct reader *reader, uint32_t *successors, size_t count);
	bool (*read_end)(struct reader *reader);

	/* Writing writer->record in blocks. The first and the last may be NULL. */
	void (*write_begin)(struct writer *writer);
	void (*write)(struct writer *writer, const uint32_t *successors, size_t count);
	void (*write_end)(struct writer *writer);
};

extern const struct format binary_format, text_format, lines_format, row_format;

enum direction { READING, WRITING };

/* NULL if no format of that name goes in that direction. */
const struct format *format_named(const char *name, enum direction direction);

/* The names that format_named() takes, between commas. The next call overwrites them. */
const char *format_names(enum direction direction);

#endif
