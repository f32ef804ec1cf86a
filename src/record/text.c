/* The text record of the stream: `#succ n=5 base=1 repeat=2`, then the successors. */
#include <inttypes.h>
#include <string.h>

#include "record/stream.h"
#include "record/writer.h"
#include "text/numbers.h"

enum { KEY_N, KEY_BASE, KEY_REPEAT, KEY_COUNT };

static const struct {
	const char *name, *range;
	uint64_t most;
} keys[KEY_COUNT] = {
	[KEY_N] = { "n", "at most 2^32", MAP_MOST },
	[KEY_BASE] = { "base", "0 or 1", 1 },
	[KEY_REPEAT] = { "repeat", "below 2^64", UINT64_MAX },
};

struct header {
	uint64_t line;
	uint64_t values[KEY_COUNT];
	bool given[KEY_COUNT];
};

/* Reads `key=value`, starting with the key as the token. */
static bool
read_field(struct lexer *lexer, struct header *header)
{
	const struct token *const token = lexer_token(lexer);
	size_t key = 0;

	while (key < KEY_COUNT && !lexer_at(lexer, keys[key].name))
		key++;
	if (key == KEY_COUNT || header->given[key])
		return fail_at(lexer_report(lexer), header->line,
		               "the header's key %s is %s; it takes n, base and repeat, once each",
		               token_quote(token).text, key == KEY_COUNT ? "unknown" : "repeated");
	if (!lexer_next(lexer) || !lexer_expect(lexer, "="))
		return false;
	if (token->kind != TOKEN_NUMBER || token->line != header->line)
		return lexer_refuse_number(lexer, "a number of the header");
	if (key == KEY_REPEAT && strchr(token->text, '.'))
		return fail_at(lexer_report(lexer), header->line, "the repeat " LITERAL_ROUNDED);
	header->values[key] = token->value;
	header->given[key] = true;
	return token->value <= keys[key].most ||
	       fail_at(lexer_report(lexer), header->line,
	               "the header has %s=%" PRIu64 "; it must be %s", keys[key].name, token->value,
	               keys[key].range);
}

static bool
cut_short(const struct lexer *lexer)
{
	return fail_at(lexer_report(lexer), lexer_token(lexer)->line,
	               "the stream is cut short: a text stream must end in a line end");
}

/* Starts with TEXT_MAGIC as the token. */
static bool
read_begin(struct stream *stream)
{
	struct lexer *const lexer = stream->lexer;
	struct header header = { .line = lexer_token(lexer)->line };

	while (lexer_next(lexer) && !lexer_token(lexer)->first_on_line) {
		if (lexer_token(lexer)->kind == TOKEN_END)
			return cut_short(lexer);
		if (!read_field(lexer, &header))
			return false;
	}
	if (lexer_report(lexer)->failed)
		return false;
	if (!header.given[KEY_N] || !header.given[KEY_BASE])
		return fail_at(lexer_report(lexer), header.line, "the header lacks %s=",
		               keys[header.given[KEY_N] ? KEY_BASE : KEY_N].name);
	lexer_unread(lexer);
	stream->record = (struct record){ .n = header.values[KEY_N],
		                          .base = (unsigned)header.values[KEY_BASE],
		                          .has_repeat = header.given[KEY_REPEAT],
		                          .repeat = header.values[KEY_REPEAT] };
	return true;
}

static bool
refuse_short(const struct stream *stream, uint64_t found)
{
	const struct lexer *const lexer = stream->lexer;

	if (lexer_token(lexer)->kind == TOKEN_WORD || lexer_token(lexer)->kind == TOKEN_MARK)
		return lexer_refuse_number(lexer, "a number");
	return fail_at(
		lexer_report(lexer), lexer_token(lexer)->line - lexer_token(lexer)->gap.line_ends,
		"the stream is cut short after %" PRIu64 " of a record's %" PRIu64 " successors",
		found, stream->record.n);
}

static bool
read_block(struct stream *stream, uint32_t *successors, size_t count)
{
	struct lexer *const lexer = stream->lexer;
	const struct batch *batch;
	const uint64_t n = stream->record.n, base = stream->record.base;

	for (size_t done = 0; done < count; done += batch->count) {
		if (!(batch = numbers_next(lexer, count - done, IN_ROWS)))
			return false;
		if (batch->count == 0)
			return refuse_short(stream, stream->done + done);
		for (size_t i = 0; i < batch->count; i++) {
			if (batch->values[i] - base >= n)
				return fail_at(lexer_report(lexer), batch_line(batch, i),
				               "successor %" PRIu64
				               " is not one of the points %" PRIu64 " to %" PRIu64,
				               batch->values[i], base, n - 1 + base);
			successors[done + i] = (uint32_t)(batch->values[i] - base);
		}
	}
	return true;
}

/* A cut number is still a number, so only a line end shows that the last one is whole. */
static bool
read_end(struct stream *stream)
{
	struct lexer *const lexer = stream->lexer;
	const struct token *const token = lexer_token(lexer);

	if (!lexer_next(lexer))
		return false;
	if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_WORD || token->kind == TOKEN_MARK)
		return fail_at(lexer_report(lexer), token->line,
		               "too much: %s follows the %" PRIu64
		               " successor%s that the header promises",
		               token_quote(token).text, stream->record.n, plural(stream->record.n));
	if (!token->first_on_line || (token->kind == TOKEN_END && !lexer_ended_line(lexer)))
		return cut_short(lexer);
	lexer_unread(lexer);
	return true;
}

static void
write_begin(struct writer *writer)
{
	const struct record *const record = &writer->record;

	output_format(writer->out, TEXT_MAGIC " n=%" PRIu64 " base=%u", record->n, record->base);
	if (record->has_repeat)
		output_format(writer->out, " repeat=%" PRIu64, record->repeat);
	output_byte(writer->out, '\n');
}

const struct format text_format = {
	.name = "text",
	.traits = IS_STREAM,
	.read_begin = read_begin,
	.read = read_block,
	.read_end = read_end,
	.write_begin = write_begin,
	.write = writer_print_lines,
};
