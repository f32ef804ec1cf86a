/* Writing records in any format: whole, or as begin, blocks of successors, end. */
#ifndef RECORD_WRITER_H
#define RECORD_WRITER_H

#include "record/labels.h"

/* Set `out` and `format`, and zero the rest. */
struct writer {
	struct output *out;
	const struct format *format;
	struct record record;
	uint64_t finished; /* records before this one */
	uint64_t written;  /* its successors before the block at hand */
	uint32_t crc;      /* the binary format's */
};

/* Not for a format that has write_map(). */
bool writer_begin(struct writer *writer, const struct record *record);

/* The blocks must add up to record->n. */
void writer_put(struct writer *writer, const uint32_t *successors, size_t count);
void writer_end(struct writer *writer);

/* A whole record. It frees the map. */
bool writer_put_map(struct writer *writer, const struct record *record, struct map *map);

/* For formats: prints a block, with `separator` between the successors of a record. */
void writer_print(struct writer *writer, const uint32_t *successors, size_t count, char separator);

/* For formats: prints a block one to a line; or each after its point and a tab. */
void writer_print_lines(struct writer *writer, const uint32_t *successors, size_t count);
void writer_print_table(struct writer *writer, const uint32_t *successors, size_t count,
                        label_printer *print);

/* For formats: a write_begin() that leaves a blank line between records. */
void writer_part_records(struct writer *writer);

/* For formats: a write_end() that ends the line. */
void writer_end_line(struct writer *writer);

/* For formats: writes little-endian entries of `width` bytes or of 4; extends a stream's CRC. */
void writer_pack(struct writer *writer, const uint32_t *successors, size_t count, size_t width);
void writer_pack_words(struct writer *writer, const uint32_t *successors, size_t count);

#endif
