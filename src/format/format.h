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

enum { NO_BASE = -1 };

enum format_trait {
	IS_STREAM = 1,   /* it carries the base and the repeat, and its records may be mixed */
	IS_BINARY = 2,   /* unfit for a terminal; if foreign, read without the lexer */
	ONE_RECORD = 4,  /* a file holds no second */
	ONLY_BASE_0 = 8, /* when written */
	ONLY_BASE_1 = 16,
	BARE_HEX = 32, /* its numbers look like words, so it can have no heading */
};

/* Successors are always counted from 0. A function that returns false has recorded an error. */
struct format {
	const char *name, *alias;
	unsigned traits;

	/* A stream is read in blocks. The first sets reader->record; the last checks its end. */
	bool (*read_begin)(struct reader *reader);
	bool (*read)(struct reader *reader, uint32_t *successors, size_t count);
	bool (*read_end)(struct reader *reader);

	/* A foreign file goes whole into reader->table: its last number may decide its base. */
	bool (*load)(struct reader *reader);

	/* Writing writer->record in blocks. The first and the last may be NULL. */
	void (*write_begin)(struct writer *writer);
	void (*write)(struct writer *writer, const uint32_t *successors, size_t count);
	void (*write_end)(struct writer *writer);

	/* If set, records are written whole: by this, and then by write() if that is set too. */
	bool (*write_map)(struct writer *writer, struct map *map);
};

extern const struct format binary_format, counted_format, cycles_format, dot_format, hex_format,
	json_format, lines_format, list_format, meataxe_format, npy_format, pairs_format,
	raw_format, row_format, text_format;

enum direction { READING, WRITING };

/* NULL if no format of that name goes in that direction. */
const struct format *format_named(const char *name, enum direction direction);

/* The names that format_named() takes, between commas. The next call overwrites them. */
const char *format_names(enum direction direction);

#endif
