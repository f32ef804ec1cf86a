/*
 * Buffered writing, and the rule that carries a failure down a pipeline: the bytes of a stream that
 * have left never end where a record ends, until output_close() sends the last one. So a stream
 * whose writer is killed is always cut short.
 */
#ifndef IO_OUTPUT_H
#define IO_OUTPUT_H

#include "base/big.h"

enum {
	OUTPUT_SIZE = 64 << 10,
	OUTPUT_MOST = OUTPUT_SIZE / 2, /* the largest request to output_room() */
};

/* A write that fails ends the tool. */
struct output {
	uint8_t *at, *end; /* free room; a writer fills it and moves `at` */
	struct report *report;
	const char *name; /* for messages: "stdout", unless its opener changes that */
	uint8_t *buffer;
	size_t whole;  /* bytes in the buffer that belong to finished records */
	size_t atomic; /* bytes in the buffer that must leave in one atomic write */
	int fd;
	bool stream; /* records of a stream go here, though perhaps none has yet */
	bool torn;   /* bytes of unfinished work have left */
	bool terminal, widened, broken, abandoned;
};

/* Takes over an open descriptor. */
void output_open(struct output *out, int fd, struct report *report);

/* Makes room by sending all of the buffer but its last byte. */
void output_drain(struct output *out);

/* Returns `at`, with room for size <= OUTPUT_MOST bytes. */
static inline uint8_t *
output_room(struct output *out, size_t size)
{
	if ((size_t)(out->end - out->at) < size)
		output_drain(out);
	return out->at;
}

static inline void
output_byte(struct output *out, uint8_t byte)
{
	*output_room(out, 1) = byte;
	out->at++;
}

void output_bytes(struct output *out, const void *bytes, size_t size);
void output_text(struct output *out, const char *text);

/* Writes a number in decimal. */
void output_number(struct output *out, uint64_t number);

void output_big(struct output *out, const struct big *big);

/* For the program's own short texts: at most OUTPUT_MOST - 1 bytes. */
void output_format(struct output *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* Writes each number plus `base` (0 or 1) in decimal, with `separator` after each. */
void output_numbers(struct output *out, const uint32_t *numbers, size_t count, unsigned base,
                    char separator);

/* Says that a record of a stream begins here; its header must follow at once. */
void output_begin_record(struct output *out);

/* Says that all so far is finished work. A terminal shows it now. */
void output_commit(struct output *out);

/* Whether output_flush() would send anything. */
bool output_is_waiting(const struct output *out);

/* Sends the finished work, less the last byte of a stream. */
void output_flush(struct output *out);

/* Sends everything and closes. */
void output_close(struct output *out);

/*
 * After an error: sends all the finished work, and drops the rest. A stream then ends in
 * `last_words`, which must be no valid record.
 */
void output_abandon(struct output *out, const char *last_words);

/* Printing many rows from several threads, in order: output_rows.c. */

/* Prints the rows from `begin` to before `end`. */
typedef void rows_printer(void *context, uint64_t begin, uint64_t end, struct output *out);

/* With longer rows, a buffer would hold too few to pay for starting threads. */
enum { OUTPUT_THREADED_ROW_MOST = 8000 };

/*
 * Prints `count` rows of at most `longest` bytes each. `print` may run on any thread, and so must
 * not allocate, unless `longest` is over OUTPUT_THREADED_ROW_MOST.
 */
void output_rows(struct output *out, uint64_t count, uint64_t longest, rows_printer *print,
                 void *context);

#endif
