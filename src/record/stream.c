#include "record/stream.h"

#include <string.h>

#include "base/memory.h"
#include "record/failure.h"
#include "text/decoder.h"

const struct stream_magic stream_magic = { TEXT_MAGIC, BINARY_MAGIC, "a record of a stream" };

/* Between two binary records, or after the last, not even a line end may stand. */
static bool
next_after_binary(const struct stream *stream)
{
	struct input *const in = stream->in;
	const uint64_t offset = input_offset(in);

	/* The lexer's token is still the magic that began the record before. */
	if ((size_t)(in->end - in->at) >= strlen(BINARY_MAGIC) &&
	    memcmp(in->at, BINARY_MAGIC, strlen(BINARY_MAGIC)) == 0)
		return true;
	if (input_need(in, 1) == 0 || lexer_meets_magic(stream->lexer))
		return lexer_next(stream->lexer);
	return ((*in->at == '#' || input_starts_with(in, UTF8_MARK)) && lexer_next(stream->lexer) &&
	        lexer_token(stream->lexer)->kind == TOKEN_MAGIC_WORD) ||
	       fail_at_byte(in, offset, "%s", "junk follows the record that ends here");
}

void
stream_free(struct stream *stream)
{
	record_free(&stream->record);
	memory_free(stream->successors);
	stream->successors = NULL;
}

static bool
begin_record(struct stream *stream, bool *found)
{
	const struct token *const token = lexer_token(stream->lexer);

	if (!(stream->format == &binary_format
	              ? binary_leave_record(stream) && next_after_binary(stream)
	              : lexer_next(stream->lexer)))
		return false;
	*found = token->kind != TOKEN_END;
	if (!*found)
		return true;
	if (!token_is_magic(token))
		return lexer_refuse(stream->lexer, "the header of a stream");
	stream->format = token->kind == TOKEN_MAGIC_WORD ? &text_format : &binary_format;
	stream->done = 0;
	stream_free(stream);
	return stream->format->read_begin(stream) &&
	       (stream->record.n > 0 || stream->format->read_end(stream));
}

bool
stream_next(struct stream *stream, bool *found)
{
	return begin_record(stream, found) || failure_explain(stream->in);
}

bool
stream_read(struct stream *stream, uint32_t *successors, size_t count)
{
	if (!stream->format->read(stream, successors, count))
		return failure_explain(stream->in);
	stream->done += count;
	return stream->done < stream->record.n || stream->format->read_end(stream) ||
	       failure_explain(stream->in);
}
