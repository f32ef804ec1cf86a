/*
 * An input is a picture if one of its first lines, before a third line of numbers, holds a ladder's
 * lines and nothing but strokes.
 */
#include "base/machine.h"
#include "base/numeral.h"
#include "ladder/drawing.h"
#include "ladder/picture.h"
#include "ladder/stroke.h"

/*
 * How many bytes to look through past a long row of labels: the widest row that can be drawn, with
 * its spaces, and the row of the ladder below it.
 */
enum { FAR = 4 * DRAWING_LINES_MOST * LABEL_BYTES_MOST, NUMBER_LINES = 3 };

/* What has been seen so far on the line at hand. */
struct sighting {
	bool lines, digits, other_than_strokes, other_than_numbers;
};

/*
 * Moves from the slash that opens a C comment to the one that closes it. If the comment never ends,
 * it stays where it was and returns false.
 */
static bool
skip_comment(struct tidy *tidy)
{
	const struct input in = *tidy->in;
	const struct tidy start = *tidy;
	int32_t before = 0;

	for (int32_t c; (c = tidy_peek(tidy)) != TIDY_END; tidy_take(tidy, c)) {
		if (before == '*' && c == '/' && tidy->position > start.position + 2)
			return true;
		before = c;
	}
	*tidy = start;
	*tidy->in = in;
	return false;
}

/*
 * Whether the bytes at hand show a picture. It works on a copy, so it consumes nothing. Lines drawn
 * inside a C comment do not count, and a control character shows that the input is not text.
 */
static bool
look_through(const struct tidy *real)
{
	struct input in = *real->in;
	struct tidy tidy = *real;
	struct sighting line = { 0 };
	unsigned number_lines = 0;
	bool comments_end = true;

	in.ended = true;
	tidy.in = &in;
	for (int32_t c; number_lines < NUMBER_LINES; tidy_take(&tidy, c)) {
		c = tidy_peek(&tidy);
		const unsigned stroke = stroke_of(c);
		const bool digit = is_digit(c);

		if ((c == '\n' || c == TIDY_END) && line.lines && !line.other_than_strokes)
			return true;
		if (c == '\n') {
			number_lines += line.digits && !line.other_than_numbers;
			line = (struct sighting){ 0 };
			continue;
		}
		if (c < ' ')
			return false;
		if (c == '/' && comments_end && tidy_peek_second(&tidy) == '*')
			comments_end = skip_comment(&tidy);
		line.lines |= stroke & STROKE_LINE;
		line.digits |= digit;
		line.other_than_strokes |= stroke == STROKE_OTHER || stroke == STROKE_CORNER;
		line.other_than_numbers |= !digit && c != ' ' && c != ',' && c != ';';
	}
	return false;
}

/* A quick test that spares a ladder of numbers: each kind of line has one of these bytes. */
static bool
may_hold_lines(const struct tidy *tidy)
{
	static const uint8_t bytes[] = { '|', '+', 0xe2, 0xef };
	const size_t size = (size_t)(tidy->in->end - tidy->in->at);

	for (size_t i = 0; i < sizeof bytes; i++)
		if (memchr(tidy->in->at, bytes[i], size))
			return true;
	return tidy->encoding != UTF8;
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

bool
picture_glimpse(const struct tidy *tidy, bool *found)
{
	(void)input_need(tidy->in, INPUT_SIZE);
	if (may_end_in_labels(tidy->in) && !input_look_far(tidy->in, FAR))
		return false;
	*found = may_hold_lines(tidy) && look_through(tidy);
	return !tidy->in->failed;
}
