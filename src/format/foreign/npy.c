/* NumPy's .npy. Arrays saved one after another in a file are all read. */
#include <inttypes.h>
#include <stdio.h>

#include "base/machine.h"
#include "base/memory.h"
#include "format/foreign/formats.h"
#include "format/load/handover.h"
#include "record/writer.h"

enum { BLOCK = 512, ALIGNMENT = 64 };

/* Stands for any element that is no point. */
#define NO_LABEL UINT64_MAX

static SPECIALISED void
load_elements(uint64_t *elements, const uint8_t *bytes, size_t count, size_t size)
{
	for (size_t i = 0; i < count; i++)
		elements[i] = load_le(bytes + i * size, size);
}

static uint64_t
swap_bytes(uint64_t element, size_t size)
{
	uint64_t swapped = 0;

	for (size_t i = 0; i < size; i++, element >>= 8)
		swapped = swapped << 8 | (element & 255);
	return swapped;
}

/* An IEEE 754 number, if it is whole and its type holds every whole number up to it. */
static uint64_t
whole_value(uint64_t bits, size_t size)
{
	const unsigned fraction = size == 2 ? 10 : size == 4 ? 23 : 52;
	const uint64_t bias = size == 2 ? 15 : size == 4 ? 127 : 1023, exponent = bits >> fraction;
	const uint64_t digits = (bits & ((UINT64_C(1) << fraction) - 1)) | UINT64_C(1) << fraction;

	if (bits << (65 - 8 * size) == 0)
		return 0;
	if (exponent < bias || exponent > bias + fraction)
		return NO_LABEL;
	const unsigned dropped = fraction - (unsigned)(exponent - bias);

	return digits >> dropped << dropped == digits ? digits >> dropped : NO_LABEL;
}

static void
decode(uint64_t *labels, const uint8_t *bytes, size_t count, const struct npy_header *header)
{
	const size_t size = header->size;

	if (size == 8)
		load_elements(labels, bytes, count, 8);
	else if (size == 4)
		load_elements(labels, bytes, count, 4);
	else
		load_elements(labels, bytes, count, size);
	for (size_t i = 0; header->big_endian && i < count; i++)
		labels[i] = swap_bytes(labels[i], size);
	for (size_t i = 0; header->kind == 'f' && i < count; i++)
		labels[i] = whole_value(labels[i], size);
}

/* Takes the element at hand, which is no point: it is an error unless it marks a root. */
static bool
take_other(const struct source *source, const struct npy_header *header, uint64_t index)
{
	struct input *const in = source->in;
	const bool negative =
		header->kind != 'u' && in->at[header->big_endian ? 0 : header->size - 1] & 0x80;

	if (!negative || !source_has(source, NEGATIVE_ROOTS))
		return fail_at_byte(
			in, input_offset(in), "element %" PRIu64 " is %s", index,
			negative ? "negative; " ROOT_ADVICE
			: header->kind == 'f'
				? "not a whole number from 0 that its type holds exactly"
				: "too large for a point");
	in->at += header->size;
	pending_add_negative(source->pending);
	return true;
}

/* Adds `count` <= BLOCK elements that are at hand, after `done` others. */
static bool
add_block(const struct source *source, const struct npy_header *header, size_t count, uint64_t done)
{
	const uint64_t most = header->kind == 'i'
	                              ? min64(UINT64_MAX >> (65 - 8 * header->size), MAP_MOST)
	                              : MAP_MOST;
	uint64_t labels[BLOCK];

	decode(labels, source->in->at, count, header);
	for (size_t from = 0, to = 0; to < count; from = ++to) {
		while (to < count && labels[to] <= most)
			to++;
		source->in->at += (to - from) * header->size;
		if (!pending_add(source->pending, labels + from, to - from, 0) ||
		    (to < count && !take_other(source, header, done + to)))
			return false;
	}
	return true;
}

static uint64_t
count_elements(const struct npy_header *header)
{
	return header->columns <= UINT64_MAX / header->rows ? header->rows * header->columns
	                                                    : UINT64_MAX;
}

/*
 * Reads `wanted` elements, after `done` others, as a new record. Memory is reserved for them only
 * if the file is known to be that long.
 */
static bool
read_elements(const struct source *source, const struct npy_header *header, uint64_t done,
              uint64_t wanted)
{
	struct input *const in = source->in;

	pending_open(source->pending, RAW_LIST, 0, 0);
	if (wanted > BLOCK && wanted <= input_sure_bytes(in) / header->size)
		pending_reserve(source->pending, wanted,
		                header->columns == 1 ? wanted : header->columns);
	while (wanted > 0) {
		const size_t count = min_size(
			wanted, min_size(input_need(in, header->size) / header->size, BLOCK));

		if (count == 0)
			return fail_at_byte(in, in->fetched,
			                    "the array is cut short after %" PRIu64 " of %" PRIu64
			                    " elements",
			                    done, count_elements(header));
		if (!add_block(source, header, count, done))
			return false;
		done += count;
		wanted -= count;
	}
	return true;
}

static void
transpose(const struct pending *pending, const struct npy_header *header)
{
	const struct raw_record *const array = pending_last(pending);
	uint32_t *const labels = pending->labels + array->begin;
	uint32_t *const copy = memory_get(raw_size(array), sizeof *copy);

	memcpy(copy, labels, (size_t)raw_size(array) * sizeof *copy);
	for (uint64_t row = 0; row < header->rows; row++)
		for (uint64_t column = 0; column < header->columns; column++)
			labels[row * header->columns + column] = copy[column * header->rows + row];
	memory_free(copy);
}

/* A single column is one record, unless it is valid as records of one point: all 0, or all 1. */
static void
cut_into_records(struct source *source, const struct npy_header *header)
{
	const struct raw_record *const array = pending_last(source->pending);

	if (header->rows == 1)
		return;
	if (header->columns == 1 && (array->least < array->greatest || array->greatest > 1 ||
	                             source->pending->has_negative))
		return;
	if (header->columns == 1)
		ambiguity_raise(&source->ambiguities, AMBIGUITY_COLUMN_AS_RECORD, 0);
	if (header->by_columns)
		transpose(source->pending, header);
	pending_split(source->pending, header->rows);
}

/*
 * An array that is stored by columns has no whole row until its last column comes. Rows are also
 * held while they may be those of a permutation matrix.
 */
static bool
read_array(struct source *source, const struct npy_header *header)
{
	const bool whole = header->by_columns || header->columns <= 1;
	const uint64_t first = source_count(source);
	bool square = !source->options->format && header->rows == header->columns;

	if (whole) {
		if (!read_elements(source, header, 0, count_elements(header)))
			return false;
		cut_into_records(source, header);
	}
	for (uint64_t row = 0; !whole && row < header->rows; row++) {
		if (!read_elements(source, header, row * header->columns, header->columns))
			return false;
		square &= source->handed <= first &&
		          pending_may_be_matrix(source->pending, first - source->handed);
		if (!square && !handover_offer(source))
			return false;
	}
	if (square && source_count(source) > first &&
	    pending_is_matrix(source->pending, first - source->handed))
		ambiguity_raise(&source->ambiguities, AMBIGUITY_MATRIX, 0);
	return handover_offer(source);
}

static bool
load(struct source *source)
{
	struct npy_header header;

	source->may_be_flat = true;
	while (input_need(source->in, 1) > 0)
		if (!npy_header_read(&header, source->in) || !read_array(source, &header))
			return false;
	return true;
}

/* Version 1.0. Spaces and a line end pad the header so that the elements are aligned. */
static void
write_begin(struct writer *writer)
{
	uint8_t start[] = NPY_MAGIC "\1\0LL";
	const size_t start_size = sizeof start - 1, text_size = 2 * ALIGNMENT - start_size;
	char text[2 * ALIGNMENT];

	store_le(start + start_size - 2, 2, text_size);
	(void)snprintf(text, sizeof text,
	               "{'descr': '<u4', 'fortran_order': False, 'shape': (%" PRIu64 ",), }",
	               writer->record.n);
	output_bytes(writer->out, start, start_size);
	output_format(writer->out, "%-*s\n", (int)text_size - 1, text);
}

const struct format npy_format = {
	.name = "npy",
	.traits = IS_BINARY | ONE_RECORD | ONLY_BASE_0,
	.load = load,
	.write_begin = write_begin,
	.write = writer_pack_words,
};
