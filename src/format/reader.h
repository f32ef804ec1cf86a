/* Reading the records of one file, in any format: whole, or in blocks. */
#ifndef FORMAT_READER_H
#define FORMAT_READER_H

#include "format/load/source.h"
#include "record/stream.h"

struct reader;

/* Uses the record at hand, which it must read to its end. False stops the reading. */
typedef bool record_taker(struct reader *reader);

struct reader {
	struct source source; /* first, so that the reader can be found from it */
	record_taker *take;
	struct read_options options;
	struct input in;
	struct record record;
	uint64_t count;  /* records begun */
	uint64_t stored; /* successors that the input holds for this record; the rest are padding */
	uint64_t done;   /* successors handed out */

	bool is_stream;
	struct stream stream;

	/* A foreign file's. */
	struct pending pending;
	uint64_t largest;            /* the most points in any pending record */
	struct map held;             /* the record at hand */
	char title[TOKEN_LIMIT + 8]; /* what the file calls it, if the options ask; or empty */
	uint64_t titles_done;        /* bytes of the pending titles that are of records so far */
};

/* `path` is as for input_open(). */
void reader_open(struct reader *reader, const char *path, const struct read_options *options,
                 struct report *report);
void reader_close(struct reader *reader);

/*
 * Calls take() for each record, as soon as it has arrived. An input with no record is an error, and
 * so is a record too large for the job to fit.
 */
bool reader_each(struct reader *reader, record_taker *take);

/* Refuses the record at hand if it is too large for a job that has proved to need this much. */
void reader_expect(const struct reader *reader, struct memory_cost cost);

/* Once the record at hand is read: makes its names the caller's, to free with record_free(). */
struct record reader_take_record(struct reader *reader);

/* Gives the next `count` successors, counted from 0. With the last, it checks the record's end. */
bool reader_read(struct reader *reader, uint32_t *successors, size_t count);

/* Gives all the successors as a new map. */
bool reader_load(struct reader *reader, struct map *map);

#endif
