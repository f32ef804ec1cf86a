#include "record/writer.h"

#include "base/machine.h"
#include "base/meter.h"
#include "io/crc.h"
#include "io/pack.h"

/* Few enough successors to stay in the cache between a format's passes over them. */
enum { BLOCK = 64 << 10 };

bool
writer_begin(struct writer *writer, const struct record *record)
{
	const struct format *const format = writer->format;

	if (format->traits & ONE_RECORD && writer->finished > 0)
		return fail(writer->out->report,
		            "there is a second record, but -t %s holds only one; give each a file "
		            "of its own",
		            format->name);
	if (record->names && !(format->traits & HOLDS_NAMES))
		return fail(writer->out->report,
		            "-t %s cannot hold the names of points; -b %d numbers them in order",
		            format->name, (format->traits & ONLY_BASE_1) != 0);
	if (!(format->traits & IS_BINARY) && !labels_prepare(record, writer->out->report))
		return false;
	if (format->traits & NAMES_IN_UTF8 && !labels_check_utf8(record, writer->out->report))
		return false;
	writer->record = *record;
	writer->written = 0;
	if (format->traits & IS_STREAM)
		output_begin_record(writer->out);
	if (format->write_begin)
		format->write_begin(writer);
	return true;
}

void
writer_put(struct writer *writer, const uint32_t *successors, size_t count)
{
	if (count > 0)
		writer->format->write(writer, successors, count);
	writer->written += count;
}

void
writer_end(struct writer *writer)
{
	if (writer->format->write_end)
		writer->format->write_end(writer);
	writer->finished++;
	output_commit(writer->out);
}

bool
writer_put_map(struct writer *writer, const struct record *record, struct map *map)
{
	const struct format *const format = writer->format;
	const bool written = writer_begin(writer, record) &&
	                     (!format->write_map || format->write_map(writer, map));

	meter_start("writing", map->n);
	for (uint64_t done = 0; written && format->write && done < map->n; done += BLOCK) {
		const size_t count = min_size(map->n - done, BLOCK);

		writer_put(writer, map->next + done, count);
		meter_add(count);
	}
	map_free(map);
	if (written)
		writer_end(writer);
	return written;
}

/* The last separator is still in the buffer, so it can be taken back. */
void
writer_print(struct writer *writer, const uint32_t *successors, size_t count, char separator)
{
	labels_print(&writer->record, successors, count, separator, writer->out);
	if (writer->written + count == writer->record.n)
		writer->out->at--;
}

void
writer_print_lines(struct writer *writer, const uint32_t *successors, size_t count)
{
	labels_print(&writer->record, successors, count, '\n', writer->out);
}

void
writer_print_table(struct writer *writer, const uint32_t *successors, size_t count,
                   label_printer *print)
{
	for (size_t i = 0; i < count; i++) {
		if (i % LABELS_GROUP == 0)
			labels_prefetch(&writer->record, successors + i,
			                min_size(count - i, LABELS_GROUP));
		print(&writer->record, writer->written + i, writer->out);
		output_byte(writer->out, '\t');
		print(&writer->record, successors[i], writer->out);
		output_byte(writer->out, '\n');
	}
}

void
writer_part_records(struct writer *writer)
{
	if (writer->finished > 0)
		output_byte(writer->out, '\n');
}

void
writer_end_line(struct writer *writer)
{
	output_byte(writer->out, '\n');
}

void
writer_pack(struct writer *writer, const uint32_t *successors, size_t count, size_t width)
{
	const size_t most = (OUTPUT_MOST - PACK_SLACK) / 4;

	for (size_t done = 0; done < count; done += most) {
		const size_t step = min_size(count - done, most);

		pack_entries(output_room(writer->out, step * width + PACK_SLACK), successors + done,
		             step, width);
		if (writer->format->traits & IS_STREAM)
			writer->crc = crc32c(writer->crc, writer->out->at, step * width);
		writer->out->at += step * width;
	}
}

void
writer_pack_words(struct writer *writer, const uint32_t *successors, size_t count)
{
	writer_pack(writer, successors, count, sizeof *successors);
}
