/* The binary record of the stream. succ(5) has the table of its bytes. */
#include <inttypes.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "io/crc.h"
#include "io/pack.h"
#include "map/tuning.h"
#include "record/stream.h"
#include "record/writer.h"

enum { VERSION_AT = 5, WIDTH_AT = 6, FLAGS_AT = 7, N_AT = 8, REPEAT_AT = 16, HEADER_SIZE = 24 };
enum { BASE_ONE = 1, HAS_REPEAT = 2, LENGTH_SIZE = 8, CRC_SIZE = 4 };

/* It moves to the end, where a mark of failure may be. */
static bool
cut_short(struct input *in, const char *part)
{
	while (input_need(in, 1) > 0)
		in->at = in->end;
	return fail_at_byte(in, input_offset(in), "the stream is cut short in a record's %s", part);
}

/* Brings `size` bytes to hand, or fails. */
static bool
need(struct input *in, size_t size, const char *part)
{
	return input_need(in, size) >= size || cut_short(in, part);
}

static bool
check_header(const struct input *in, const uint8_t *header, const struct record *record)
{
	const uint64_t start = input_offset(in);

	if (memcmp(header, BINARY_MAGIC, VERSION_AT) != 0)
		return fail_at_byte(in, start, "%s does not start a binary record",
		                    quote(header, VERSION_AT).text);
	if (header[VERSION_AT] != VERSION_NUMBERED && header[VERSION_AT] != VERSION_NAMED)
		return fail_at_byte(
			in, start + VERSION_AT,
			"stream version %u is unknown; this permtools reads versions 1 and 2",
			header[VERSION_AT]);
	if (header[WIDTH_AT] < 1 || header[WIDTH_AT] > 4)
		return fail_at_byte(in, start + WIDTH_AT, "the width of an entry is %u, not 1 to 4",
		                    header[WIDTH_AT]);
	if (header[FLAGS_AT] & ~(HAS_REPEAT | (header[VERSION_AT] == VERSION_NAMED ? 0 : BASE_ONE)))
		return fail_at_byte(in, start + FLAGS_AT, "the flags 0x%02x include an unknown one",
		                    header[FLAGS_AT]);
	if (record->n > MAP_MOST)
		return fail_at_byte(in, start + N_AT, "n is %" PRIu64 ", more than 2^32",
		                    record->n);
	if (!record->has_repeat && record->repeat != 0)
		return fail_at_byte(in, start + REPEAT_AT,
		                    "the repeat is %" PRIu64 ", but the flags say there is none",
		                    record->repeat);
	return true;
}

/* The text of the names is taken as it is; only a tool that uses them finds their places. */
static bool
read_names(struct stream *stream)
{
	struct input *const in = stream->in;
	const uint64_t n = stream->record.n;

	if (!need(in, LENGTH_SIZE, "names"))
		return false;
	const uint64_t size = load_le(in->at, LENGTH_SIZE);

	if (size < 2 * n || size > n * (NAME_MOST + 1))
		return fail_at_byte(in, input_offset(in),
		                    "%" PRIu64 " names cannot take %" PRIu64
		                    " bytes; the stream is damaged",
		                    n, size);
	stream->crc = crc32c(stream->crc, in->at, LENGTH_SIZE);
	in->at += LENGTH_SIZE;
	if (input_remaining(in) < size)
		return cut_short(in, "names");
	memory_expect(size, MEMORY_UNKNOWN);
	record_add_names(&stream->record);
	struct names *const names = stream->record.names;

	names->count = n;
	names->unplaced = true;
	names->text = memory_get(size + NAMES_SLACK, 1);
	while (names->size < size && need(in, 1, "names")) {
		const size_t step = min_size(size - names->size, (size_t)(in->end - in->at));

		memcpy(names->text + names->size, in->at, step);
		stream->crc = crc32c(stream->crc, in->at, step);
		in->at += step;
		names->size += step;
		if (stream->labelled && !names_place_more(names, in->report))
			return false;
	}
	return names->size == size;
}

static bool
read_begin(struct stream *stream)
{
	struct input *const in = stream->in;

	if (!need(in, HEADER_SIZE, "header"))
		return false;
	const uint8_t *const header = in->at;
	const bool named = header[VERSION_AT] == VERSION_NAMED;

	stream->record = (struct record){
		.n = load_le(header + N_AT, 8),
		.base = header[FLAGS_AT] & BASE_ONE,
		.has_repeat = header[FLAGS_AT] & HAS_REPEAT,
		.repeat = load_le(header + REPEAT_AT, 8),
	};
	if (!check_header(in, header, &stream->record))
		return false;
	stream->width = header[WIDTH_AT];
	stream->crc = crc32c(0, header, HEADER_SIZE);
	in->at += HEADER_SIZE;
	if (named && !read_names(stream))
		return false;
	return input_remaining(in) >= stream->record.n * stream->width ||
	       cut_short(in, "successors");
}

/* The reading stops at the entry, since a mark of failure may begin there. */
static bool
refuse_entry(const struct stream *stream, const uint32_t *successors)
{
	size_t i = 0;

	while (successors[i] < stream->record.n)
		i++;
	stream->in->at += i * stream->width;
	return fail_at_byte(stream->in, input_offset(stream->in),
	                    "entry %" PRIu32 " is not below n = %" PRIu64 "; the stream is damaged",
	                    successors[i], stream->record.n);
}

static bool
read_block(struct stream *stream, uint32_t *successors, size_t count)
{
	struct input *const in = stream->in;
	const size_t width = stream->width;

	while (count > 0) {
		if (!need(in, width, "successors"))
			return false;
		const size_t step = min_size(count, (size_t)(in->end - in->at) / width);

		if (unpack_entries(successors, in->at, step, width) >= stream->record.n)
			return refuse_entry(stream, successors);
		stream->crc = crc32c(stream->crc, in->at, step * width);
		in->at += step * width;
		successors += step;
		count -= step;
	}
	return true;
}

/* Compares the first `size` bytes of the checksum with the CRC, and consumes nothing. */
static inline bool
check_crc(const struct stream *stream, size_t size)
{
	struct input *const in = stream->in;
	uint8_t right[CRC_SIZE];

	store_le(right, CRC_SIZE, stream->crc);
	return need(in, size, "checksum") &&
	       (load_le(in->at, size) == load_le(right, size) ||
	        fail_at_byte(in, input_offset(in), "%s",
	                     "the checksum does not match the record; the stream is damaged"));
}

/*
 * A writer holds back a record's last byte until it has more to send. So the record is used as soon
 * as the rest of its checksum agrees, and binary_leave_record() waits for that byte.
 */
static bool
read_end(struct stream *stream)
{
	const bool all_here = (size_t)(stream->in->end - stream->in->at) >= CRC_SIZE;

	return all_here ? check_crc(stream, CRC_SIZE) : check_crc(stream, CRC_SIZE - 1);
}

bool
binary_leave_record(struct stream *stream)
{
	if (!check_crc(stream, CRC_SIZE))
		return false;
	stream->in->at += CRC_SIZE;
	return true;
}

static size_t
width_for(uint64_t n)
{
	return n <= 1 ? 1 : highest_one(n - 1) / 8 + 1;
}

static void
write_bytes(struct writer *writer, const void *bytes, size_t size)
{
	writer->crc = crc32c(writer->crc, bytes, size);
	output_bytes(writer->out, bytes, size);
}

/* Unplaced names are copied as they came. Others may lie anywhere, and are gathered in blocks. */
static void
write_names(struct writer *writer, const struct names *names)
{
	uint8_t block[2 * NAME_MOST + NAMES_SLACK];
	uint64_t size = names->unplaced ? names->size : 0;
	size_t used = LENGTH_SIZE;

	for (uint64_t x = 0; !names->unplaced && x < writer->record.n; x++)
		size += names_at(names, x).size + 1;
	store_le(block, LENGTH_SIZE, size);
	meter_start("writing names", writer->record.n);
	for (uint64_t x = 0; !names->unplaced && x < writer->record.n; meter_tick(x++)) {
		const struct span name = names_at(names, x);

		names_prefetch_text(names, ahead_of(x, writer->record.n));
		name_copy(block + used, (struct span){ name.at, name.size + 1 });
		if ((used += name.size + 1) >= NAME_MOST) {
			write_bytes(writer, block, used);
			used = 0;
		}
	}
	write_bytes(writer, block, used);
	if (names->unplaced)
		write_bytes(writer, names->text, (size_t)size);
}

static void
write_begin(struct writer *writer)
{
	const struct record *const record = &writer->record;
	uint8_t *const header = output_room(writer->out, HEADER_SIZE);

	memcpy(header, BINARY_MAGIC, VERSION_AT);
	header[VERSION_AT] = record->names ? VERSION_NAMED : VERSION_NUMBERED;
	header[WIDTH_AT] = (uint8_t)width_for(record->n);
	header[FLAGS_AT] = (uint8_t)(record->base | (record->has_repeat ? HAS_REPEAT : 0));
	store_le(header + N_AT, 8, record->n);
	store_le(header + REPEAT_AT, 8, record->has_repeat ? record->repeat : 0);
	writer->crc = crc32c(0, header, HEADER_SIZE);
	writer->out->at += HEADER_SIZE;
	if (record->names)
		write_names(writer, record->names);
}

static void
write_block(struct writer *writer, const uint32_t *successors, size_t count)
{
	writer_pack(writer, successors, count, width_for(writer->record.n));
}

static void
write_end(struct writer *writer)
{
	store_le(output_room(writer->out, CRC_SIZE), CRC_SIZE, writer->crc);
	writer->out->at += CRC_SIZE;
}

const struct format binary_format = {
	.name = "binary",
	.traits = IS_STREAM | IS_BINARY | HOLDS_NAMES,
	.read_begin = read_begin,
	.read = read_block,
	.read_end = read_end,
	.write_begin = write_begin,
	.write = write_block,
	.write_end = write_end,
};
