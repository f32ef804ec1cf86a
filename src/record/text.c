/*
 * The text record of the stream: `#succ n=5 base=1 repeat=2`, then the successors. A named one is
 * `#succ version=2 n=5`, then a line a point: its name, a tab, and its successor's.
 */
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "record/stream.h"
#include "record/writer.h"
#include "text/line.h"
#include "text/numbers.h"

enum { KEY_N, KEY_BASE, KEY_REPEAT, KEY_VERSION, KEY_COUNT };

static const struct {
	const char *name, *range;
	uint64_t most;
} keys[KEY_COUNT] = {
	[KEY_N] = { "n", "at most 2^32", MAP_MOST },
	[KEY_BASE] = { "base", "0 or 1", 1 },
	[KEY_REPEAT] = { "repeat", "below 2^64", UINT64_MAX },
	[KEY_VERSION] = { "version", "1 or 2 for this permtools", VERSION_NAMED },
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
		               "the header's key %s is %s; it takes n, base, repeat and version, "
		               "once each",
		               token_quote(token).text, key == KEY_COUNT ? "unknown" : "repeated");
	if (!lexer_next(lexer) || !lexer_expect(lexer, "="))
		return false;
	if (token->kind != TOKEN_NUMBER || token->line != header->line)
		return lexer_refuse_number(lexer, "a number of the header");
	if (key == KEY_REPEAT && strchr(token->text, '.'))
		return fail_at(lexer_report(lexer), header->line, "the repeat " LITERAL_ROUNDED);
	header->values[key] = token->value;
	header->given[key] = true;
	return (token->value <= keys[key].most && (key != KEY_VERSION || token->value > 0)) ||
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

/* Reads the line after the line end at hand, and leaves its own line end for the lexer. */
static bool
read_row(struct stream *stream, struct line *line, struct names *successors)
{
	struct decoder *const decoder = lexer_decoder(stream->lexer);
	struct report *const report = stream->in->report;

	line->size = 0;
	if (!line_take_end(decoder) || !line_read(line, decoder) ||
	    decoder_peek_exactly(decoder) == DECODER_END)
		return fail_at(report, decoder->line,
		               "the stream is cut short after %" PRIu64 " of a record's %" PRIu64
		               " rows",
		               successors->count, stream->record.n);
	const struct span row = span_trim((struct span){ line->text, line->size });
	const size_t tab = span_find(row, "\t");

	if (tab == row.size)
		return fail_at(report, line->number, "%s is not a name, a tab and its successor",
		               span_quote(row).text);
	return names_append(stream->record.names, span_trim((struct span){ row.at, tab }),
	                    line->number, report) &&
	       names_append(successors, span_trim(span_after(row, tab)), line->number, report);
}

static bool
read_rows(struct stream *stream, uint64_t first_line)
{
	struct report *const report = stream->in->report;
	struct names successors = { 0 };
	struct line line = { 0 };
	bool going = true;
	memory_expect(0, MEMORY_UNKNOWN);
	record_add_names(&stream->record);

	while (going && successors.count < stream->record.n)
		going = read_row(stream, &line, &successors);
	going = going && names_index(stream->record.names, first_line, report) &&
	        (stream->successors = names_merge(stream->record.names, &successors, report));
	for (uint64_t x = 0; going && x < stream->record.n; x++)
		if (stream->successors[x] >= stream->record.n)
			going = fail_at(report, first_line + x,
			                "the successor %s has no row in this record",
			                span_quote(names_at(&successors, x)).text);
	names_free(&successors);
	memory_free(line.text);
	return going;
}

/* Names are no tokens, so the lexer must stop at the end of a named record's header. */
static bool
rows_follow(struct lexer *lexer, const struct header *header)
{
	if (header->values[KEY_VERSION] != VERSION_NAMED)
		return false;
	while (lexer_peek(lexer) == ' ')
		decoder_take(lexer_decoder(lexer), ' ');
	return lexer_peek(lexer) == '\n';
}

/* Starts with TEXT_MAGIC as the token. */
static bool
read_begin(struct stream *stream)
{
	struct lexer *const lexer = stream->lexer;
	struct header header = { .line = lexer_token(lexer)->line };
	bool named;

	while (!(named = rows_follow(lexer, &header)) && lexer_next(lexer) &&
	       !lexer_token(lexer)->first_on_line) {
		if (lexer_token(lexer)->kind == TOKEN_END)
			return cut_short(lexer);
		if (!read_field(lexer, &header))
			return false;
	}
	if (lexer_report(lexer)->failed)
		return false;
	if (header.values[KEY_VERSION] == VERSION_NAMED && (!named || header.given[KEY_BASE]))
		return fail_at(lexer_report(lexer), header.line,
		               "a header of version 2 takes no base and no comment");
	if (!header.given[KEY_N] || (!named && !header.given[KEY_BASE]))
		return fail_at(lexer_report(lexer), header.line, "the header lacks %s=",
		               keys[header.given[KEY_N] ? KEY_BASE : KEY_N].name);
	stream->record = (struct record){ .n = header.values[KEY_N],
		                          .base = (unsigned)header.values[KEY_BASE],
		                          .has_repeat = header.given[KEY_REPEAT],
		                          .repeat = header.values[KEY_REPEAT] };
	if (!named)
		lexer_unread(lexer);
	return !named || read_rows(stream, header.line + 1);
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

	if (stream->record.names) {
		memcpy(successors, stream->successors + stream->done, count * sizeof *successors);
		return true;
	}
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

	if (record->names)
		output_format(writer->out, TEXT_MAGIC " version=%d n=%" PRIu64, VERSION_NAMED,
		              record->n);
	else
		output_format(writer->out, TEXT_MAGIC " n=%" PRIu64 " base=%u", record->n,
		              record->base);
	if (record->has_repeat)
		output_format(writer->out, " repeat=%" PRIu64, record->repeat);
	output_byte(writer->out, '\n');
}

static void
write_block(struct writer *writer, const uint32_t *successors, size_t count)
{
	if (writer->record.names)
		writer_print_table(writer, successors, count, label_print);
	else
		writer_print_lines(writer, successors, count);
}

const struct format text_format = {
	.name = "text",
	.traits = IS_STREAM | HOLDS_NAMES,
	.read_begin = read_begin,
	.read = read_block,
	.read_end = read_end,
	.write_begin = write_begin,
	.write = write_block,
};
