/*
 * Each row is first taken in as its strokes. A row of nothing but strokes belongs to the ladder,
 * and others, above and below it, are labels. But one that is mostly lines is a damaged row of the
 * ladder, and passing over that would lose its rungs.
 */
#include "ladder/picture.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "ladder/stroke.h"
#include "text/width.h"

/*
 * The ways to count columns. Lines stay in theirs if they do by any one: Japanese fonts give a
 * box-drawing character two cells, and others give it one.
 */
enum measure { IN_CELLS, IN_WIDE_CELLS, IN_CHARACTERS, MEASURES };

enum { TAB_STOP = 8 };

/* Columns are counted from 1 here, so that 0 stands for none. */
struct upright {
	uint64_t columns[MEASURES];
	unsigned stroke;
	uint64_t rung, blank; /* the column of the first of each in the gap before it */
};

struct row {
	uint64_t line;
	struct upright *uprights; /* and one more, for the gap after the last */
	size_t count;
	uint64_t bars; /* characters that are lines or look like them, less any '+' that may be text
	                */
	uint64_t numbers; /* how many it holds, if it holds nothing else */
	uint64_t stray;   /* the column of the first character that is no stroke */
	struct quote stray_text;
};

struct reading {
	struct picture *picture;
	struct tidy *tidy;
	struct report *report;
	struct row row, first;
	struct row suspect; /* of the rows above the ladder, the most like one of its own */
	struct row numeric; /* of all rows, the one with the most numbers */
	struct row below;   /* the first row below it */
};

#define refuse_at(reading, line, column, format, ...) \
	fail_at((reading)->report, line, "column %" PRIu64 ": " format, (uint64_t)(column), \
	        __VA_ARGS__)

/* Starts the gap before the next upright. */
static struct upright *
open_gap(struct row *row, struct report *report)
{
	struct upright *const uprights =
		memory_grow(row->uprights, row->count + 1, sizeof *uprights, report);

	if (!uprights)
		return NULL;
	row->uprights = uprights;
	uprights[row->count] = (struct upright){ 0 };
	return &uprights[row->count];
}

/* `columns` are those of the character, and become those of the next. */
static void
advance(uint64_t *columns, int32_t exact)
{
	const bool box = exact >= 0x2010 && exact <= 0x257f;
	const uint64_t width = exact < TIDY_BYTE && exact > '~' ? width_of((uint32_t)exact) : 1;

	for (enum measure measure = 0; measure < MEASURES; measure++)
		columns[measure] += exact == '\t' ? TAB_STOP - (columns[measure] - 1) % TAB_STOP
		                    : measure == IN_CHARACTERS        ? 1
		                    : measure == IN_WIDE_CELLS && box ? 2
		                                                      : width;
}

static void
note_stray(struct row *row, uint64_t column, int32_t c)
{
	uint8_t bytes[4] = { (uint8_t)c };

	row->stray = column;
	row->stray_text = quote(bytes, c < TIDY_BYTE ? utf8_encode(bytes, (uint32_t)c) : 1);
}

/* What a row is made of, should it prove not to be the ladder's. */
struct makeup {
	uint64_t bars, joints, numbers;
	unsigned first, last; /* strokes, but for blanks */
	bool begun, in_number, worded;
};

static void
makeup_add(struct makeup *makeup, int32_t c, unsigned stroke)
{
	const bool digit = is_digit(c);

	makeup->numbers += digit && !makeup->in_number;
	makeup->in_number = digit;
	if (stroke == STROKE_BLANK)
		return;
	makeup->worded |= !digit;
	makeup->joints += (stroke & STROKE_JOINT) != 0;
	makeup->bars += stroke & (STROKE_LINE | STROKE_CORNER) && !(stroke & STROKE_JOINT);
	makeup->first = makeup->begun ? makeup->first : stroke;
	makeup->last = stroke;
	makeup->begun = true;
}

/* Labels such as +100 and A+ are common, so a '+' counts only in a row with a line at each end. */
static bool
read_row(struct row *row, struct tidy *tidy, struct report *report)
{
	uint64_t columns[MEASURES] = { 1, 1, 1 };
	struct makeup makeup = { 0 };
	int32_t c;

	*row = (struct row){ .line = tidy->line, .uprights = row->uprights };
	struct upright *next = open_gap(row, report);

	for (; next && (c = tidy_peek_exactly(tidy)) != '\n' && c != TIDY_END; tidy_take(tidy, c)) {
		const unsigned stroke = stroke_of(tidy_plain_form(c));

		makeup_add(&makeup, c, stroke);
		if (stroke & STROKE_LINE) {
			memcpy(next->columns, columns, sizeof columns);
			next->stroke = stroke;
			row->count++;
			next = open_gap(row, report);
		} else if (stroke == STROKE_RUNG && !next->rung) {
			next->rung = columns[IN_CELLS];
		} else if (stroke == STROKE_BLANK && !next->blank) {
			next->blank = columns[IN_CELLS];
		} else if (!(stroke & (STROKE_RUNG | STROKE_BLANK)) && !row->stray) {
			note_stray(row, columns[IN_CELLS], c);
		}
		advance(columns, c);
	}
	if (!next)
		return false;
	row->bars = makeup.bars + (makeup.first & makeup.last & STROKE_LINE ? makeup.joints : 0);
	row->numbers = makeup.worded ? 0 : makeup.numbers;
	tidy_take(tidy, c);
	return true;
}

/* How many of a row's lines, from the left, are where the first row has them. */
static size_t
lines_in_place(const struct row *row, const struct row *first)
{
	size_t most = 0;

	for (enum measure measure = 0; measure < MEASURES; measure++) {
		size_t i = 0;

		while (i < min_size(row->count, first->count) &&
		       row->uprights[i].columns[measure] == first->uprights[i].columns[measure])
			i++;
		most = (size_t)max64(most, i);
	}
	return most;
}

static bool
check_columns(const struct reading *reading, const struct row *row)
{
	const struct row *const first = &reading->first;
	const size_t i = lines_in_place(row, first);
	const uint64_t here = i < row->count ? row->uprights[i].columns[IN_CELLS] : 0;
	const uint64_t above = i < first->count ? first->uprights[i].columns[IN_CELLS] : 0;

	if (here && above)
		return refuse_at(reading, row->line, here,
		                 "line %zu of the ladder has shifted; in its first row it is in "
		                 "column %" PRIu64,
		                 i + 1, above);
	return here == above ||
	       refuse_at(reading, row->line, here + above,
	                 "this row of the ladder has %zu line%s, but its first has %zu", row->count,
	                 plural(row->count), first->count);
}

/* Whether a rung joins two uprights; `left` is NULL before the first. Those that touch need no
 * stroke. */
static bool
is_joined(const struct upright *left, const struct upright *right)
{
	return right->rung ||
	       (left && !right->blank && left->stroke & (STROKE_RIGHT_ARM | STROKE_JOINT) &&
	        right->stroke & (STROKE_LEFT_ARM | STROKE_JOINT));
}

/* Checks the gap before upright i, which may be the one past the last, and adds its rung. */
static bool
take_gap(struct reading *reading, const struct row *row, size_t i)
{
	const struct upright *const right = &row->uprights[i], *const left =
								       i > 0 ? right - 1 : NULL;
	struct picture *const picture = reading->picture;

	if (!is_joined(left, right)) {
		const struct upright *const armed = left && left->stroke & STROKE_RIGHT_ARM ? left
		                                    : right->stroke & STROKE_LEFT_ARM       ? right
		                                                                            : NULL;

		return !armed || refuse_at(reading, row->line, armed->columns[IN_CELLS], "%s",
		                           "a rung starts at this junction, but does not go on");
	}
	if (!left || i == row->count)
		return refuse_at(reading, row->line, right->rung, "%s",
		                 "this rung lies outside the ladder's lines");
	if (right->blank)
		return refuse_at(reading, row->line, right->blank,
		                 "the rung between lines %zu and %zu does not fill its gap", i,
		                 i + 1);
	if (i > 1 && is_joined(left - 1, left))
		return refuse_at(reading, row->line, left->columns[IN_CELLS],
		                 "two rungs meet at line %zu; give each a row of its own", i);
	uint64_t *const rungs =
		memory_grow(picture->rungs, picture->count + 2, sizeof *rungs, reading->report);

	if (!rungs)
		return false;
	picture->rungs = rungs;
	rungs[picture->count++] = i;
	return true;
}

static bool
check_labels(const struct reading *reading, const struct row *row)
{
	return !row->stray || row->bars < 2 || 2 * row->bars <= reading->first.count ||
	       refuse_at(reading, row->line, row->stray,
	                 "%s is neither a line nor a rung, in a row that looks like the ladder's",
	                 row->stray_text.text);
}

static bool
take_ladder_row(struct reading *reading)
{
	const struct row *row = &reading->row, *const below = &reading->below;

	if (below->line && below->stray)
		return refuse_at(reading, below->line, below->stray,
		                 "%s is neither a line nor a rung, but the ladder goes on below it",
		                 below->stray_text.text);
	if (below->line)
		return refuse_at(reading, below->line, reading->first.uprights[0].columns[IN_CELLS],
		                 "%s", "this row has no lines, but the ladder goes on below it");
	if (reading->first.count == 0) {
		reading->first = reading->row;
		reading->row.uprights = NULL;
		row = &reading->first;
		if (!check_labels(reading, &reading->suspect))
			return false;
	}
	bool taken = check_columns(reading, row);

	for (size_t i = 0; taken && i <= row->count; i++)
		taken = take_gap(reading, row, i);
	return taken;
}

static bool
take_row(struct reading *reading)
{
	const struct row *const row = &reading->row;

	if (row->count > 0 && !row->stray)
		return take_ladder_row(reading);
	if (row->numbers > reading->numeric.numbers)
		reading->numeric = *row;
	if (reading->first.count == 0) {
		if (row->bars > reading->suspect.bars)
			reading->suspect = *row;
		return true;
	}
	if (!reading->below.line)
		reading->below = *row;
	return check_labels(reading, row);
}

bool
picture_read(struct picture *picture, struct tidy *tidy)
{
	struct reading reading = { picture, tidy, tidy->in->report, .row = { 0 } };
	bool going = true;

	while (going && tidy_peek_exactly(tidy) != TIDY_END)
		going = read_row(&reading.row, tidy, reading.report) && take_row(&reading);
	picture->lines = reading.first.count;
	if (going && reading.numeric.numbers > picture->lines)
		report_note(reading.report, reading.numeric.line,
		            "these numbers are passed over as labels, since line %" PRIu64
		            " starts a picture; if they are the ladder, remove the drawn lines",
		            reading.first.line);
	memory_free(reading.row.uprights);
	memory_free(reading.first.uprights);
	return going && !tidy->in->failed &&
	       (picture->lines > 0 ||
	        fail(reading.report, "no row of this picture holds only lines and rungs"));
}
