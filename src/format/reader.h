/* Reading the records of one file, in any format: whole, or in blocks. */
#ifndef FORMAT_READER_H
#define FORMAT_READER_H

#include "base/lexer.h"
#include "format/format.h"

struct reader {
	struct input in;
	struct lexer lexer;
	const struct format *format; /* of the record at hand; NULL before the first */
	struct record record;
	uint64_t count;  /* records begun */
	uint64_t stored; /* successors that the input holds for this record */
	uint64_t done;   /* successors handed out */

	/* The binary format's. */
	size_t width;
	uint32_t crc;
};

/* `path` is as for input_open(). */
bool reader_open(struct reader *reader, const char *path, struct report *report);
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
