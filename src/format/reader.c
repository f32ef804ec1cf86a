#include "format/reader.h"

#include <inttypes.h>

#include "base/machine.h"
#include "format/detect.h"

bool
reader_open(struct reader *reader, const char *path, const struct read_options *options,
            struct report *report)
{
	*reader = (struct reader){ .options = *options, .table.report = report };
	return input_open(&reader->in, path, report);
}

void
reader_close(struct reader *reader)
{
	map_free(&reader->held);
	table_free(&reader->table);
	input_close(&reader->in);
}

/* Between two binary records, or after the last, not even a line end may stand. */
static bool
next_after_binary(struct reader *reader)
{
	struct input *const in = &reader->in;
	const uint64_t offset = input_offset(in);

	if (input_need(in, 1) == 0 || lexer_meets_binary(&reader->lexer))
		return lexer_next(&reader->lexer);
	return ((*in->at == '#' || input_starts_with(in, UTF8_MARK)) &&
	        lexer_next(&reader->lexer) && reader->lexer.token.kind == TOKEN_TEXT) ||
	       fail_at_byte(in, offset, "%s", "junk follows the record that ends here");
}

static bool
next_in_stream(struct reader *reader, bool *found)
{
	struct lexer *const lexer = &reader->lexer;

	if (!(reader->stream == &binary_format ? next_after_binary(reader) : lexer_next(lexer)))
		return false;
	const enum token_kind kind = lexer->token.kind;

	*found = kind != TOKEN_END;
	if (!*found)
		return true;
	if (kind != TOKEN_TEXT && kind != TOKEN_BINARY)
		return lexer_refuse(lexer, "the header of a stream");
	reader->stream = kind == TOKEN_TEXT ? &text_format : &binary_format;
	if (!reader->stream->read_begin(reader))
		return false;
	reader->stored = reader->record.n;
	return reader->stored > 0 || reader->stream->read_end(reader);
}

static bool
next_in_table(struct reader *reader, bool *found)
{
	struct table *const table = &reader->table;

	map_free(&reader->held);
	*found = reader->count < table->draft_count;
	if (!*found)
		return true;
	if (!table_build(table, reader->count, &reader->held))
		return false;
	reader->stored = reader->held.n;
	reader->record =
		(struct record){ reader->stored, table->base, table->has_repeat, table->repeat };
	if (reader->count + 1 == table->draft_count)
		table_free(table);
	return true;
}

static bool
pad(struct reader *reader)
{
	if (reader->stored > reader->options.size)
		return fail(reader->in.report,
		            "record %" PRIu64 " has %" PRIu64 " points, more than -n %" PRIu64
		            "; -n only pads",
		            reader->count, reader->stored, reader->options.size);
	reader->record.n = reader->options.size;
	return true;
}

bool
reader_next(struct reader *reader, bool *found)
{
	bool stream = reader->stream != NULL;

	input_meter(&reader->in);
	if (reader->count == 0 && !(detect_and_load(reader, &stream) &&
	                            (stream || table_settle(&reader->table, reader->options.base))))
		return false;
	if (!(stream ? next_in_stream(reader, found) : next_in_table(reader, found)) ||
	    reader->in.failed)
		return false;
	reader->count += *found;
	reader->done = 0;
	return !*found || !reader->options.padded || pad(reader);
}

bool
reader_read(struct reader *reader, uint32_t *successors, size_t count)
{
	const uint64_t first = reader->done;
	const size_t stored = min_size(reader->stored - min64(first, reader->stored), count);

	if (stored > 0 && !reader->stream)
		memcpy(successors, reader->held.next + first, stored * sizeof *successors);
	if (stored > 0 && reader->stream &&
	    !(reader->stream->read(reader, successors, stored) &&
	      (first + stored < reader->stored || reader->stream->read_end(reader))))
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
	if (!reader->stream && reader->record.n == reader->stored) {
		map_replace(map, &reader->held);
		return true;
	}
	const bool loaded = map_new(map, reader->record.n, reader->in.report) &&
	                    reader_read(reader, map->next, (size_t)map->n);

	map_free(loaded ? &reader->held : map);
	return loaded;
}
