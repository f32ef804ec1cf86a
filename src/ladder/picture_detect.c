/*
 * An input is a picture if one of its first lines, before a third line of numbers, holds a ladder's
 * lines and nothing but strokes.
 */
#include "base/machine.h"
#include "base/numeral.h"
#include "ladder/drawing.h"
#include "ladder/picture.h"
#include "text/heading.h"

/*
 * How many bytes to look through past a long row of labels: the widest row that can be drawn, with
 * its spaces, and the row of the ladder below it.
 */
enum { FAR = 4 * DRAWING_LINES_MOST * LABEL_BYTES_MOST, NUMBER_LINES = 3 };

/* What has been seen so far on the line at hand. */
struct line_contents {
	bool lines, digits, other_than_strokes, other_than_numbers;
};

/*
 * Moves from the slash that opens a C comment to the one that closes it. If the comment never ends,
 * it stays where it was and returns false.
 */
static bool
skip_comment(struct decoder *decoder)
{
	const struct input in = *decoder->in;
	const struct decoder start = *decoder;
	int32_t before = 0;

	for (int32_t c; (c = decoder_peek(decoder)) != DECODER_END; decoder_take(decoder, c)) {
		if (before == '*' && c == '/' && decoder->position > start.position + 2)
			return true;
		before = c;
	}
	*decoder = start;
	*decoder->in = in;
	return false;
}

/*
 * Whether the bytes at hand show a picture. It works on a copy, so it consumes nothing. Lines drawn
 * inside a C comment do not count, and a control character shows that the input is not text.
 */
static bool
look_through(const struct decoder *real)
{
	struct input in = *real->in;
	struct decoder decoder = *real;
	struct line_contents line = { 0 };
	unsigned number_lines = 0;
	bool comments_end = true;

	in.ended = true;
	decoder.in = &in;
	for (int32_t c; number_lines < NUMBER_LINES; decoder_take(&decoder, c)) {
		c = decoder_peek(&decoder);
		const unsigned stroke = stroke_of(c);
		const bool digit = is_digit(c);

		if ((c == '\n' || c == DECODER_END) && line.lines && !line.other_than_strokes)
			return true;
		if (c == '\n') {
			number_lines += line.digits && !line.other_than_numbers;
			line = (struct line_contents){ 0 };
			continue;
		}
		if (c < ' ')
			return false;
		if (c == '/' && comments_end && decoder_peek_second(&decoder) == '*')
			comments_end = skip_comment(&decoder);
		line.lines |= stroke & STROKE_LINE;
		line.digits |= digit;
		line.other_than_strokes |= stroke == STROKE_OTHER || stroke == STROKE_CORNER;
		line.other_than_numbers |= !digit && c != ' ' && c != ',' && c != ';';
	}
	return false;
}

/* Each character that draws a line has one of these bytes, so most inputs need no closer look. */
static bool
may_hold_lines(const struct decoder *decoder)
{
	static const uint8_t bytes[] = { '|', '+', 0xe2, 0xef };
	const size_t size = (size_t)(decoder->in->end - decoder->in->at);

	for (size_t i = 0; i < sizeof bytes; i++)
		if (memchr(decoder->in->at, bytes[i], size))
			return true;
	return false;
}

/* Whether the bytes at hand end as a row of labels might: in a long line with spaces in pairs. */
static bool
may_end_in_labels(const struct input *in)
{
	const uint8_t *const start =
		in->end - min_size((size_t)(in->end - in->at), 2 * LABEL_BYTES_MOST);
	bool paired = false;

	for (const uint8_t *at = start; at + 1 < in->end; at++)
		paired |= at[0] == ' ' && at[1] == ' ';
	return paired && !in->ended;
}

/* Labels that count up, as 1 2 3 4 5 do, are no ladder, since one line can have no rungs. */
uint64_t
picture_count_ladder_above(struct lexer *lexer)
{
	struct lexer *const preview = lexer_preview(lexer);
	const struct token *const token = lexer_token(preview);
	uint64_t header[3] = { 0 }, count = 0;
	bool ends = false;

	if (!headings_skip(preview))
		return 0;
	while (count < COUNT_OF(header) || count - COUNT_OF(header) < header[1]) {
		if (!lexer_next(preview) || token->kind != TOKEN_NUMBER ||
		    header[1] > INPUT_SIZE / 2)
			return 0;
		if (count < COUNT_OF(header))
			header[count] = token->value;
		count++;
	}
	if (header[0] < (header[1] > 0 ? 2 : 1) || !lexer_check_line_end(preview, &ends))
		return 0;
	return ends ? count : 0;
}

/* Whoever has sent a whole ladder through a pipe may send no more until it is answered. */
void
picture_detect(struct lexer *lexer, bool *found)
{
	const struct decoder *const decoder = lexer_decoder(lexer);
	struct input *const in = decoder->in;

	if (in->size < UINT64_MAX || picture_count_ladder_above(lexer) == 0) {
		(void)input_need(in, INPUT_SIZE);
		if (may_end_in_labels(in))
			(void)input_need(in, FAR);
	}
	*found = may_hold_lines(decoder) && look_through(decoder);
}
