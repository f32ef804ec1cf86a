/* Reading the stream: records in the binary or the text form, in any mixture. */
#ifndef RECORD_STREAM_H
#define RECORD_STREAM_H

#include "record/record.h"
#include "text/lexer.h"
#include "text/names.h"

#define BINARY_MAGIC "\x89SUCC"
#define TEXT_MAGIC "#succ"

enum { VERSION_NUMBERED = 1, VERSION_NAMED = 2 };

extern const struct format binary_format, text_format;

/* For every lexer, so that a record is never skipped as a comment or taken for damaged text. */
extern const struct stream_magic stream_magic;

/* Set the first three, and zero the rest. `in` is the lexer's. */
struct stream {
	struct lexer *lexer;
	struct input *in;
	bool labelled; /* the tool prints labels, so names are best placed as they arrive */
	const struct format *format; /* of the record at hand */
	struct record record;        /* its names are the stream's, until the next record begins */
	uint64_t done;               /* successors read */

	/* The binary form's. */
	size_t width;
	uint32_t crc;

	uint32_t *successors; /* the text form's, of a named record, which it reads whole */
};

/* Begins the next record, once the last is read to its end. Sets *found unless the input ends. */
bool stream_next(struct stream *stream, bool *found);

/* Frees what the record at hand holds. */
void stream_free(struct stream *stream);

/* Gives the next count >= 1 successors. With the last, it checks the record's end. */
bool stream_read(struct stream *stream, uint32_t *successors, size_t count);

/* For stream.c: checks the last byte of the binary record that was read, and moves past it. */
bool binary_leave_record(struct stream *stream);

#endif
