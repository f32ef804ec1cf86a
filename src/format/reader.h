/* Reading the records of one file, in any format: whole, or in blocks. */
#ifndef FORMAT_READER_H
#define FORMAT_READER_H

#include "foreign/notation.h"

struct read_options {
	const struct format *format; /* NULL to detect it */
	int base;                    /* of a foreign file, or NO_BASE */
	bool padded;
	uint64_t size; /* to pad each record to */
};

struct reader {
	struct read_options options;
	struct input in;
	struct lexer lexer;
	struct record record;
	uint64_t count;  /* records begun */
	uint64_t stored; /* successors that the input holds for this record; the rest are padding */
	uint64_t done;   /* successors handed out */

	/* A stream's. */
	const struct format *stream; /* the format of the record at hand; NULL in a foreign file */
	size_t width;
	uint32_t crc;

	/* A foreign file's. */
	struct declaration declaration; /* of its first record */
	struct table table;
	struct map held; /* the record at hand */
};

/* `path` is as for input_open(). */
bool reader_open(struct reader *reader, const char *path, const struct read_options *options,
                 struct report *report);
void reader_close(struct reader *reader);

/*
 * Begins the next record, once the last is read to its end, and sets *found unless the input has
 * ended. An input with no record is an error.
 */
bool reader_next(struct reader *reader, bool *found);

/* Gives the next `count` successors, counted from 0. With the last, it checks the record's end. */
bool reader_read(struct reader *reader, uint32_t *successors, size_t count);

/* Gives all the successors as a new map. */
bool reader_load(struct reader *reader, struct map *map);

#endif
