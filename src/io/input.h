/* Buffered reading that never seeks, so files and pipes behave alike. */
#ifndef IO_INPUT_H
#define IO_INPUT_H

#include <inttypes.h>

#include "io/output.h"

enum {
	INPUT_SIZE = 64 << 10,
	/* This many bytes before `at` and after `end` may be loaded, though they mean nothing. */
	INPUT_MARGIN = 128,
	/* But the bytes last consumed, up to so many, do stay before `at`. */
	INPUT_HISTORY = 32,
};

/* If it cannot be opened or read, that ends the tool. */
struct input {
	const uint8_t *at, *end; /* the bytes at hand; a reader consumes them by moving `at` */
	struct report *report;
	const char *path;
	const char *name; /* for messages: the path, or "stdin" */
	uint8_t *buffer;
	uint64_t fetched;        /* bytes read so far, up to `end` */
	uint64_t size;           /* bytes in all, or UINT64_MAX unless it is a regular file */
	struct input *previewed; /* if this is a preview, the input that it shows */
	struct utf16 *utf16;     /* if the file is converted from that */
	int fd;
	bool ended;
};

/*
 * Has every input flush this output before it waits, so that whoever waits for the tool's answers
 * before sending more is not kept waiting in turn.
 */
void input_tie(struct output *out);

/* Opens a path, which must outlive it, or standard input for "-", as the report's file. */
void input_open(struct input *in, const char *path, struct report *report);
void input_close(struct input *in);

/* From here on, the file is UTF-16, and the bytes at hand are the same text in UTF-8. */
void input_take_for_utf16(struct input *in, bool big_endian);

/* The size of what input_open() would open, or UINT64_MAX unless that is a regular file. */
uint64_t input_size_of(const char *path);

/* Reads all of a file into a new array, with a NUL after it. */
uint8_t *input_read_all(const char *path, size_t *size, struct report *report);

/* Makes reading the step on the meter again, after other work. */
void input_meter(const struct input *in);

/*
 * Brings at least `count` bytes to hand, which may move them. Returns how many are at
 * hand: fewer only at the end.
 */
size_t input_refill(struct input *in, size_t count);

static inline size_t
input_need(struct input *in, size_t count)
{
	const size_t at_hand = (size_t)(in->end - in->at);

	return at_hand >= count ? at_hand : input_refill(in, count);
}

/*
 * An input that shows the next INPUT_SIZE bytes of `in` and then ends. It consumes nothing of `in`,
 * and waits only for the bytes that are asked of it. It lasts until `in` is next used.
 */
struct input input_preview(struct input *in);

/* Brings all the rest to hand. */
void input_need_all(struct input *in);

/* After that: `size` bytes for the caller's use, which lie after the input in its buffer. */
uint8_t *input_spare_room(struct input *in, size_t size);

/* Whether the next bytes are those of `text`. Consumes nothing. */
bool input_starts_with(struct input *in, const char *text);

/* Bytes consumed so far. */
uint64_t input_offset(const struct input *in);

/* The most bytes that can remain: exact for a regular file, else UINT64_MAX. */
uint64_t input_remaining(const struct input *in);

/* The least bytes that can remain: exact for a regular file, else 0. */
static inline uint64_t
input_sure_bytes(const struct input *in)
{
	return input_remaining(in) == UINT64_MAX ? 0 : input_remaining(in);
}

/* fail_at() for an input that has no lines. The format needs at least one argument. */
#define fail_at_byte(in, offset, format, ...) \
	fail((in)->report, "byte %" PRIu64 ": " format, (uint64_t)(offset), __VA_ARGS__)

#endif
