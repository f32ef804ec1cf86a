#include "io/input.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/system.h"
#include "base/threads.h"
#include "base/utf8.h"
#include "io/descriptor.h"

/* A character that is converted from UTF-16 may pass the end of the room by 3 bytes. */
enum { AFTER = INPUT_MARGIN + 3 };

static struct output *tied;

void
input_tie(struct output *out)
{
	tied = out;
}

static bool
answers_wait(void)
{
	return tied && output_is_waiting(tied);
}

/* A file must not take the number of a closed standard descriptor, or "-" would read it. */
static int
open_above_standard(const char *path)
{
	int fd;

	/* Opening a named pipe waits for its writer. */
	if (answers_wait() && input_size_of(path) == UINT64_MAX)
		output_flush(tied);
	do
		fd = open(path, O_RDONLY);
	while (fd < 0 && errno == EINTR);
	if (fd < 0 || fd > STDERR_FILENO)
		return fd;
	const int moved = fcntl(fd, F_DUPFD, STDERR_FILENO + 1);

	(void)close(fd);
	return moved;
}

/* Files under /proc claim to be regular and empty, so a size of 0 is not believed. */
static uint64_t
size_ahead(int fd)
{
	struct stat status;

	if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
		return UINT64_MAX;
	const off_t position = lseek(fd, 0, SEEK_CUR);

	if (position < 0 || position >= status.st_size)
		return UINT64_MAX;
	return (uint64_t)(status.st_size - position);
}

uint64_t
input_size_of(const char *path)
{
	struct stat status;

	if (strcmp(path, "-") == 0)
		return size_ahead(STDIN_FILENO);
	return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? (uint64_t)status.st_size
	                                                           : UINT64_MAX;
}

void
input_open(struct input *in, const char *path, struct report *report)
{
	const bool standard = strcmp(path, "-") == 0;

	*in = (struct input){ .report = report, .path = path, .name = standard ? "stdin" : path };
	report->file = in->name;
	in->fd = standard ? STDIN_FILENO : open_above_standard(path);
	if (in->fd < 0)
		report_fatal(in->name, "cannot open: %s", strerror(errno));
	in->size = size_ahead(in->fd);
	in->buffer = memory_get(INPUT_MARGIN + INPUT_SIZE + AFTER, 1);

	in->at = in->end = in->buffer + INPUT_MARGIN;
	input_meter(in);
}

void
input_meter(const struct input *in)
{
	meter_start("reading", in->size == UINT64_MAX ? 0 : in->size);
	meter_add(in->fetched);
}

void
input_close(struct input *in)
{
	if (in->fd != STDIN_FILENO)
		(void)close(in->fd);
	memory_free(in->buffer);
	memory_free(in->utf16);
}

static size_t
read_some(struct input *in, uint8_t *bytes, size_t size)
{
	size_t got = 0;

	if (in->size == UINT64_MAX && answers_wait() && descriptor_is_dry(in->fd))
		output_flush(tied);
	if (!descriptor_read(in->fd, bytes, size, &got))
		report_fatal(in->name, "cannot read: %s", strerror(errno));
	meter_add(got);
	return got;
}

/* Bytes of UTF-16 that have been read, of which the first `used` have been converted. */
struct utf16 {
	bool big_endian, ended;
	size_t used, size;
	uint8_t bytes[INPUT_SIZE];
};

static size_t
convert_some(struct input *in, uint8_t *bytes, size_t size)
{
	struct utf16 *const raw = in->utf16;
	size_t done = 0;

	while (done < size) {
		const size_t left = raw->size - raw->used;
		uint32_t code = UTF8_REPLACEMENT;
		const size_t length =
			utf16_decode(raw->bytes + raw->used, left, raw->big_endian, &code);

		if (length > 0 || (raw->ended && left > 0)) {
			raw->used += length > 0 ? length : left;
			done += utf8_encode(bytes + done, code);
		} else if (done > 0 || raw->ended) {
			break;
		} else {
			memmove(raw->bytes, raw->bytes + raw->used, left);
			raw->used = 0;
			raw->size = left + read_some(in, raw->bytes + left, INPUT_SIZE - left);
			raw->ended = raw->size == left;
		}
	}
	return done;
}

void
input_take_for_utf16(struct input *in, bool big_endian)
{
	in->utf16 = memory_get(1, sizeof *in->utf16);
	in->utf16->big_endian = big_endian;
	in->utf16->ended = in->ended;
	in->utf16->size = (size_t)(in->end - in->at);
	memcpy(in->utf16->bytes, in->at, in->utf16->size);
	in->end = in->at;
	in->ended = false;
	in->size = UINT64_MAX;
}

/* Gets at least one byte, unless the input has ended. */
static size_t
fetch(struct input *in, uint8_t *bytes, size_t size)
{
	const size_t got = in->utf16 ? convert_some(in, bytes, size) : read_some(in, bytes, size);

	in->ended = got == 0;
	in->fetched += got;
	return got;
}

/* Returns how many bytes are then at hand. */
static size_t
fill(struct input *in, size_t count)
{
	const size_t room = (size_t)max64(count, INPUT_SIZE);
	size_t at_hand = (size_t)(in->end - in->at);

	if (in->ended || at_hand >= count)
		return at_hand;
	if (in->at > in->buffer + INPUT_MARGIN)
		memmove(in->buffer + INPUT_MARGIN - INPUT_HISTORY, in->at - INPUT_HISTORY,
		        INPUT_HISTORY + at_hand);
	memory_extend(&in->buffer, (uint64_t)INPUT_MARGIN + room + AFTER);
	while (at_hand < count && !in->ended)
		at_hand += fetch(in, in->buffer + INPUT_MARGIN + at_hand, room - at_hand);
	in->at = in->buffer + INPUT_MARGIN;
	in->end = in->at + at_hand;
	return at_hand;
}

size_t
input_refill(struct input *in, size_t count)
{
	struct input *const previewed = in->previewed;

	if (!previewed)
		return fill(in, count);
	const size_t passed = (size_t)(in->at - previewed->at);
	const size_t shown =
		min_size(fill(previewed, min_size(passed + count, INPUT_SIZE)), INPUT_SIZE);

	in->at = previewed->at + passed;
	in->end = previewed->at + shown;
	return shown - passed;
}

struct input
input_preview(struct input *in)
{
	struct input preview = *in;

	preview.end = in->at + min_size((size_t)(in->end - in->at), INPUT_SIZE);
	preview.previewed = in;
	return preview;
}

struct loading {
	int fd;
	off_t position;
	uint8_t *bytes;
	uint64_t misses;
};

static void
load_range(void *context, uint64_t begin, uint64_t end)
{
	struct loading *const job = context;

	if (pread(job->fd, job->bytes + begin, (size_t)(end - begin),
	          job->position + (off_t)begin) != (ssize_t)(end - begin))
		(void)shared_add(&job->misses, 1);
}

/*
 * Memory that is touched for the first time takes longer than the reading, so threads share a large
 * file. If any read falls short, nothing is kept, and reading in order will show the cause.
 */
static void
load_by_threads(struct input *in)
{
	const uint64_t size = input_sure_bytes(in) - (uint64_t)(in->end - in->at);
	const unsigned threads = threads_for(size / 32);

	if (in->size == UINT64_MAX || in->fetched >= in->size || threads == 1)
		return;
	(void)input_spare_room(in, min_size(size, SIZE_MAX / 2) + INPUT_SIZE);
	struct loading job = { in->fd, lseek(in->fd, 0, SEEK_CUR),
		               .bytes = in->buffer + (in->end - in->buffer) };

	threads_share(threads, share_of(size, 2 * (uint64_t)HUGE_PAGE), load_range, &job);
	if (job.misses > 0 || lseek(in->fd, (off_t)size, SEEK_CUR) < 0)
		return;
	in->end += size;
	in->fetched += size;
}

void
input_need_all(struct input *in)
{
	load_by_threads(in);
	size_t count = min_size(input_sure_bytes(in), SIZE_MAX - 1) + 1;

	while (!in->ended)
		count = input_need(in, count) / 8 * 9 + INPUT_SIZE;
}

uint8_t *
input_spare_room(struct input *in, size_t size)
{
	const ptrdiff_t at = in->at - in->buffer, end = in->end - in->buffer;

	memory_extend(&in->buffer, (uint64_t)end + AFTER + size + AFTER);
	in->at = in->buffer + at;
	in->end = in->buffer + end;
	return in->buffer + end + AFTER;
}

uint8_t *
input_read_all(const char *path, size_t *size, struct report *report)
{
	const char *const file_at_hand = report->file;
	struct input in;

	input_open(&in, path, report);
	input_need_all(&in);
	*size = (size_t)(in.end - in.at);
	uint8_t *const text = memcpy(memory_get((uint64_t)*size + 1, 1), in.at, *size);

	input_close(&in);
	report->file = file_at_hand;
	return text;
}

bool
input_starts_with(struct input *in, const char *text)
{
	for (size_t i = 0; text[i]; i++)
		if (input_need(in, i + 1) <= i || in->at[i] != (uint8_t)text[i])
			return false;
	return true;
}

uint64_t
input_offset(const struct input *in)
{
	return in->fetched - (uint64_t)(in->end - in->at);
}

uint64_t
input_remaining(const struct input *in)
{
	if (in->size == UINT64_MAX || in->fetched > in->size)
		return UINT64_MAX;
	return in->size - input_offset(in);
}
