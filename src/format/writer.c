#include "format/writer.h"

#include "base/meter.h"
#include "base/word.h"

/* Few enough successors to stay in the cache between a format's passes over them. */
enum { BLOCK = 64 << 10 };

bool
writer_begin(struct writer *writer, const struct record *record)
{
	writer->record = *record;
	writer->written = 0;
	if (writer->format->stream)
		output_seam(writer->out);
	if (writer->format->write_begin)
		writer->format->write_begin(writer);
	return !writer->out->failed;
}

bool
writer_put(struct writer *writer, const uint32_t *successors, size_t count)
{
	if (count > 0)
		writer->format->write(writer, successors, count);
	writer->written += count;
	return !writer->out->failed;
}

bool
writer_end(struct writer *writer)
{
	if (writer->format->write_end)
		writer->format->write_end(writer);
	writer->finished++;
	output_commit(writer->out);
	return !writer->out->failed;
}

bool
writer_put_map(struct writer *writer, const struct record *record, struct map *map)
{
	bool written = writer_begin(writer, record);

	meter_start("writing", map->n);
	for (uint64_t done = 0; written && done < map->n; done += BLOCK) {
		const size_t count = min_size(map->n - done, BLOCK);

		written = writer_put(writer, map->next + done, count);
		meter_add(count);
	}
	map_free(map);
	return written && writer_end(writer);
}

/* The last separator is still in the buffer, so it can be taken back. */
void
writer_print(struct writer *writer, const uint32_t *successors, size_t count, char separator)
{
	output_numbers(writer->out, successors, count, writer->record.base, separator);
	if (writer->written + count == writer->record.n)
		writer->out->at--;
}

void
writer_print_lines(struct writer *writer, const uint32_t *successors, size_t count)
{
	output_numbers(writer->out, successors, count, writer->record.base, '\n');
}
