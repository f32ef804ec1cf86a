#include "format/reader.h"

#include <inttypes.h>

#include "base/machine.h"
#include "format/detect.h"

void
reader_open(struct reader *reader, const char *path, const struct read_options *options,
            struct report *report)
{
	*reader = (struct reader){ .options = *options,
		                   .pending = { .report = report, .cost = options->needs.cost } };
	input_open(&reader->in, path, report);
}

void
reader_close(struct reader *reader)
{
	stream_free(&reader->stream);
	map_free(&reader->held);
	pending_free(&reader->pending);
	lexer_close(reader->source.lexer);
	input_close(&reader->in);
}

/* Takes the record that the input holds, and pads it. */
static bool
begin(struct reader *reader, struct record record)
{
	reader->count++;
	reader->record = record;
	reader->stored = record.n;
	reader->done = 0;
	if (!reader->options.padded)
		return true;
	if (record.names && record.n < reader->options.size)
		return fail(reader->in.report, "-n cannot pad a map whose points have names; "
		                               "number them in an earlier stage, with permfmt -b");
	reader->record.n = reader->options.size;
	return record.n <= reader->options.size ||
	       fail(reader->in.report,
	            "record %" PRIu64 " has %" PRIu64 " points, more than -n %" PRIu64
	            "; -n only pads",
	            reader->count, record.n, reader->options.size);
}

void
reader_expect(const struct reader *reader, struct memory_cost cost)
{
	cost.most += reader->record.names ? NAMES_MOST_BYTES : 0;
	memory_expect_points(cost, reader->record.n, reader->held.n * MAP_BYTES);
}

static bool
hand_to_tool(struct reader *reader)
{
	if (!reader->take(reader))
		return false;
	input_meter(&reader->in);
	return true;
}

static bool
read_stream(struct reader *reader)
{
	struct stream *const stream = &reader->stream;
	bool found;

	*stream = (struct stream){ .lexer = reader->source.lexer,
		                   .in = &reader->in,
		                   .labelled = reader->options.needs.labelled };
	preamble_note(&reader->source);
	while (stream_next(stream, &found)) {
		if (!found)
			return true;
		if (!begin(reader, stream->record))
			break;
		reader_expect(reader, reader->options.needs.cost);
		if (!hand_to_tool(reader))
			break;
	}
	return false;
}

/* The labels are freed with the last record, but are held while that is built and padded. */
static void
expect_job(const struct reader *reader, bool last)
{
	const struct memory_cost cost = reader->options.needs.cost;
	const uint64_t n = reader->record.n, least = n * cost.least;
	const uint64_t largest = max64(n, reader->largest);
	const uint64_t building =
		(MAP_BYTES + 1) * (reader->largest + (reader->options.padded ? n : 0));

	memory_expect(least - min64(least, last ? pending_bytes(&reader->pending) : 0),
	              max64(largest * cost.most, building));
}

/* Comes before the first of the records that are handed over together. */
static bool
begin_pending(struct reader *reader)
{
	const struct read_options *const options = &reader->options;
	const struct pending *const pending = &reader->pending;
	const bool told = options->base != NO_BASE;

	if (reader->count == 0)
		preamble_note(&reader->source);
	if (!ambiguities_note(&reader->source.ambiguities,
	                      (struct certainty){ .everything = told && options->format,
	                                          .base = told || pending->base == 0,
	                                          .labels = !options->needs.positional },
	                      pending->report))
		return false;
	reader->titles_done = reader->largest = 0;
	for (uint64_t i = 0; i < pending->record_count; i++)
		reader->largest =
			max64(reader->largest, pending_points(pending, &pending->records[i]));
	return true;
}

static bool
take_from_pending(struct source *source, uint64_t index)
{
	struct reader *const reader = (struct reader *)source;
	struct pending *const pending = &reader->pending;
	const struct raw_record *const raw = &pending->records[index];
	const bool last = index + 1 == pending->record_count;

	if (index == 0 && !begin_pending(reader))
		return false;
	const char *const title =
		index < pending->titled ? pending->titles + reader->titles_done : "";

	memcpy(reader->title, title, strlen(title) + 1);
	reader->titles_done += strlen(title) + 1;
	if (!begin(reader, (struct record){ .n = pending_points(pending, raw),
	                                    .base = pending->base,
	                                    .has_repeat = raw->has_repeat,
	                                    .repeat = raw->repeat }))
		return false;
	expect_job(reader, last);
	if (!pending_build(pending, index, &reader->held))
		return false;
	if (last)
		pending_free(pending);
	const bool used = hand_to_tool(reader);

	map_free(&reader->held);
	return used;
}

bool
reader_each(struct reader *reader, record_taker *take)
{
	reader->take = take;
	reader->source = (struct source){ .options = &reader->options,
		                          .in = &reader->in,
		                          .pending = &reader->pending,
		                          .take = take_from_pending };
	return detect_and_load(&reader->source, &reader->is_stream) &&
	       (!reader->is_stream || read_stream(reader));
}

struct record
reader_take_record(struct reader *reader)
{
	reader->stream.record.names = NULL;
	return reader->record;
}

bool
reader_read(struct reader *reader, uint32_t *successors, size_t count)
{
	const uint64_t first = reader->done;
	const size_t stored = min_size(reader->stored - min64(first, reader->stored), count);

	if (stored > 0 && !reader->is_stream)
		memcpy(successors, reader->held.next + first, stored * sizeof *successors);
	if (stored > 0 && reader->is_stream && !stream_read(&reader->stream, successors, stored))
		return false;
	for (size_t i = stored; i < count; i++)
		successors[i] = (uint32_t)(first + i);
	reader->done += count;
	return true;
}

bool
reader_load(struct reader *reader, struct map *map)
{
	*map = (struct map){ 0 };
	if (!reader->is_stream && reader->record.n == reader->stored) {
		map_replace(map, &reader->held);
		return true;
	}
	map_new(map, reader->record.n);
	const bool loaded = reader_read(reader, map->next, (size_t)map->n);

	map_free(loaded ? &reader->held : map);
	return loaded;
}
