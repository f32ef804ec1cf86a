#include "format/reader.h"

#include <inttypes.h>

bool
reader_open(struct reader *reader, const char *path, struct report *report)
{
	reader->format = NULL;
	reader->count = 0;
	if (!input_open(&reader->in, path, report))
		return false;
	lexer_start(&reader->lexer, &reader->in, SPELL_POINT);
	return true;
}

void
reader_close(struct reader *reader)
{
	input_close(&reader->in);
}

/* Sets reader->format to that of the stream's next record, or to NULL at the end. */
static bool
find_record(struct reader *reader)
{
	struct input *const in = &reader->in;
	struct lexer *const lexer = &reader->lexer;
	const uint64_t offset = input_offset(in);
	const bool after_binary = reader->format == &binary_format;

	if (!lexer_next(lexer))
		return false;
	const enum token_kind kind = lexer->token.kind;

	if (after_binary && kind != TOKEN_TEXT && input_offset(in) > offset)
		return fail(in->report, "byte %" PRIu64 ": junk follows the record that ends here",
		            offset);
	if (kind == TOKEN_END && reader->count == 0)
		return fail(in->report, "the input is empty");
	reader->format = kind == TOKEN_TEXT     ? &text_format
	                 : kind == TOKEN_BINARY ? &binary_format
	                                        : NULL;
	return reader->format || kind == TOKEN_END || lexer_refuse(lexer, "the header of a stream");
}

bool
reader_next(struct reader *reader, bool *found)
{
	input_meter(&reader->in);
	if (!find_record(reader))
		return false;
	*found = reader->format != NULL;
	if (!*found)
		return true;
	reader->count++;
	reader->done = 0;
	if (!reader->format->read_begin(reader))
		return false;
	reader->stored = reader->record.n;
	return reader->stored > 0 || reader->format->read_end(reader);
}

bool
reader_read(struct reader *reader, uint32_t *successors, size_t count)
{
	if (count == 0)
		return true;
	if (!reader->format->read(reader, successors, count))
		return false;
	reader->done += count;
	return reader->done < reader->stored || reader->format->read_end(reader);
}

bool
reader_load(struct reader *reader, struct map *map)
{
	if (map_new(map, reader->record.n, reader->in.report) &&
	    reader_read(reader, map->next, (size_t)map->n))
		return true;
	map_free(map);
	return false;
}
