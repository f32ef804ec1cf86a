#include "io/output.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/system.h"
#include "io/descriptor.h"
#include "io/print.h"

/* The most that a pipe takes all or nothing of, even from a writer that is then killed. */
#ifdef PIPE_BUF
enum { ATOMIC_WRITE = PIPE_BUF < OUTPUT_MOST / 2 ? PIPE_BUF : OUTPUT_MOST / 2 };
#else
enum { ATOMIC_WRITE = _POSIX_PIPE_BUF };
#endif

void
output_open(struct output *out, int fd, struct report *report)
{
	*out = (struct output){
		.report = report, .name = "stdout", .fd = fd, .terminal = isatty(fd) == 1
	};
	out->buffer = memory_get(OUTPUT_SIZE, 1);

	out->at = out->buffer;
	out->end = out->buffer + OUTPUT_SIZE;
}

static size_t
buffered(const struct output *out)
{
	return (size_t)(out->at - out->buffer);
}

static void
emit(struct output *out, const uint8_t *bytes, size_t size)
{
	if (out->broken || size == 0)
		return;
	if (out->terminal)
		meter_hide();
	if (size >= ATOMIC_WRITE / 2 && !out->widened) {
		system_widen_pipe(out->fd);
		out->widened = true;
	}
	out->broken = !descriptor_write(out->fd, bytes, size);
	if (out->broken && !out->abandoned)
		report_fatal(out->name, "cannot write: %s", strerror(errno));
}

/* Sends the first `size` bytes of the buffer, and moves the rest to its front. */
static void
send_first(struct output *out, size_t size)
{
	const size_t atomic = min_size(out->atomic, size), rest = buffered(out) - size;

	emit(out, out->buffer, atomic);
	emit(out, out->buffer + atomic, size - atomic);
	memmove(out->buffer, out->buffer + size, rest);
	out->at = out->buffer + rest;
	out->torn |= size > out->whole;
	out->whole -= min_size(out->whole, size);
	out->atomic = 0;
}

void
output_drain(struct output *out)
{
	if (buffered(out) > 0)
		send_first(out, buffered(out) - 1);
}

/* A long text is sent from where it lies, but for its last byte. */
void
output_bytes(struct output *out, const void *bytes, size_t size)
{
	const size_t direct = size > OUTPUT_MOST ? size - 1 : 0;

	if (direct > 0) {
		send_first(out, buffered(out));
		emit(out, bytes, direct);
	}
	memcpy(output_room(out, size - direct), (const uint8_t *)bytes + direct, size - direct);
	out->at += size - direct;
}

void
output_text(struct output *out, const char *text)
{
	output_bytes(out, text, strlen(text));
}

void
output_number(struct output *out, uint64_t number)
{
	out->at = print_number(output_room(out, PRINT_NUMBER_ROOM), number);
}

/* Groups of 18 digits are divided off a copy, and kept after it. */
void
output_big(struct output *out, const struct big *big)
{
	const uint64_t radix = UINT64_C(1000000000000000000);
	uint64_t few[3 * 8];
	uint64_t *const work =
		3 * big->count <= COUNT_OF(few) ? few : memory_get(big->count, 3 * sizeof *work);
	struct big rest = { work, big->count };
	size_t end = big->count;

	for (size_t i = 0; i < big->count; i++)
		work[i] = big->limbs[i];
	while (rest.count > 1)
		work[end++] = big_divide_word(&rest, radix);
	output_number(out, big_word(&rest, 0));
	while (end > big->count) {
		uint8_t text[PRINT_NUMBER_ROOM];

		/* Pads the group with zeros, by adding 10^18 and skipping the first digit. */
		(void)print_number(text, radix + work[--end]);
		output_bytes(out, text + 1, 18);
	}
	if (work != few)
		memory_free(work);
}

void
output_format(struct output *out, const char *format, ...)
{
	char *const room = (char *)output_room(out, OUTPUT_MOST);
	va_list arguments;

	va_start(arguments, format);
	const int size = vsnprintf(room, OUTPUT_MOST, format, arguments);

	va_end(arguments);
	if (size > 0)
		out->at += min_size((uint64_t)size, OUTPUT_MOST - 1);
}

void
output_numbers(struct output *out, const uint32_t *numbers, size_t count, unsigned base,
               char separator)
{
	enum { STEP = 512 };

	for (size_t done = 0; done < count; done += STEP) {
		const size_t step = min_size(count - done, STEP);

		out->at = print_numbers(output_room(out, PRINT_ROOM(step)), numbers + done, step,
		                        base, (uint8_t)separator);
	}
}

/*
 * A long write can be cut anywhere, and a stream cut between two records would look whole. So a
 * record begins only in the first ATOMIC_WRITE bytes of the buffer. Those are sent in a write of
 * their own, which cannot be cut, and which ends one byte into the last record.
 */
void
output_begin_record(struct output *out)
{
	if (buffered(out) >= ATOMIC_WRITE && out->atomic > 0)
		send_first(out, out->atomic);
	if (buffered(out) >= ATOMIC_WRITE)
		output_drain(out);
	if (buffered(out) > 0)
		out->atomic = buffered(out) + 1;
}

void
output_commit(struct output *out)
{
	out->whole = buffered(out);
	out->torn = false;
	if (out->terminal)
		send_first(out, out->whole);
}

/* The last byte of a stream's finished work may leave only with the next record's first. */
static size_t
sendable(const struct output *out)
{
	return (size_t)max64(out->whole - (out->whole > 0 && out->stream), out->atomic);
}

bool
output_is_waiting(const struct output *out)
{
	return sendable(out) > 0;
}

void
output_flush(struct output *out)
{
	send_first(out, sendable(out));
}

static void
release(struct output *out)
{
	memory_free(out->buffer);
	out->buffer = out->at = out->end = NULL;
}

void
output_close(struct output *out)
{
	send_first(out, buffered(out));
	release(out);
	if (close(out->fd) != 0 && errno != EINTR)
		report_fatal(out->name, "cannot write: %s", strerror(errno));
}

/*
 * If a part of the last record has left, its reader would take the last words for more successors.
 * So first come bytes that make any entry too great, unless n is a power of 256.
 */
void
output_abandon(struct output *out, const char *last_words)
{
	if (!out->buffer)
		return;
	out->abandoned = true;
	out->at = out->buffer + out->whole;
	if (out->stream && !out->terminal) {
		output_begin_record(out);
		output_text(out, out->torn ? "\xff\xff\xff\xff\xff\xff\xff" : "");
		output_text(out, last_words);
	}
	send_first(out, buffered(out));
	release(out);
}
