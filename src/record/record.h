/* A record, and what a format must provide to read or write one. */
#ifndef RECORD_RECORD_H
#define RECORD_RECORD_H

#include "base/memory_limit.h"
#include "map/image.h"

struct names;
struct source; /* a foreign file that is being read: format/load/source.h */
struct stream;
struct writer;

/* All of a record but its successors. */
struct record {
	uint64_t n;
	unsigned base; /* 0 or 1: what the user calls the first point */
	bool has_repeat;
	uint64_t repeat;
	struct names *names; /* of the points, in place of numbers and with base 0; or NULL */
};

/* Gives it an empty list of names, which record_free() frees. */
void record_add_names(struct record *record);
void record_free(struct record *record);

enum { NO_BASE = -1 };

enum format_trait {
	IS_STREAM = 1,   /* it carries the base and the repeat, and its records may be mixed */
	IS_BINARY = 2,   /* unfit for a terminal; if foreign, read without the lexer */
	ONE_RECORD = 4,  /* a file holds no second */
	ONLY_BASE_0 = 8, /* when written */
	ONLY_BASE_1 = 16,
	BARE_HEX = 32,        /* its numbers look like words, so it can have no heading */
	HOLDS_NAMES = 64,     /* when written */
	NEGATIVE_ROOTS = 128, /* a negative number is no error */
	MAP_BY_MAP = 256,     /* its writer may wait for an answer after each record */
	NAMES_IN_UTF8 = 512,  /* when written */
	JOINS_ALL = 1024,     /* all its numbers are one record */
};

/* Successors are always counted from 0. A function that returns false has recorded an error. */
struct format {
	const char *name, *alias;
	unsigned traits;

	/* A stream is read in blocks. The first sets stream->record; the last checks its end. */
	bool (*read_begin)(struct stream *stream);
	bool (*read)(struct stream *stream, uint32_t *successors, size_t count);
	bool (*read_end)(struct stream *stream);

	/* A foreign file's records are pending until their base is known. */
	bool (*load)(struct source *source);

	/* If set, the format takes any list or .npy, and this then changes the loaded lists. */
	bool (*finish)(struct source *source);

	/* Writing writer->record in blocks. The first and the last may be NULL. */
	void (*write_begin)(struct writer *writer);
	void (*write)(struct writer *writer, const uint32_t *successors, size_t count);
	void (*write_end)(struct writer *writer);

	/* If set, records are written whole: by this, and then by write() if that is set too. */
	bool (*write_map)(struct writer *writer, struct map *map);
	struct memory_cost cost; /* of write_map(), the map included */
};

/* Putting several maps on one set of points. Named points are matched by name. */

/*
 * Checks that a record's labels go with those of `whole`, which starts zeroed, and gives that at
 * least its size. Any names that `whole` gains are its own.
 */
bool combine_record(struct record *whole, const struct record *record, struct report *report);

/*
 * Comes next for a named record with some points, once sparse->map is loaded. It adds the new names
 * to `whole`, and gives the map in the numbers of those.
 */
bool combine_names(struct record *whole, const struct record *record, struct sparse_map *sparse,
                   struct report *report);

#endif
