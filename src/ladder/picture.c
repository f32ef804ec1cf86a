/*
 * Each row is first taken in as its strokes. A row of nothing but strokes belongs to the ladder,
 * and others, above and below it, are labels. But one that is mostly lines is a damaged row of the
 * ladder, and passing over that would lose its rungs.
 */
#include "ladder/picture.h"

#include <inttypes.h>

#include "base/machine.h"
#include "base/memory.h"
#include "ladder/picture_row.h"

struct reading {
	struct picture *picture;
	struct decoder *decoder;
	struct report *report;
	struct row row, first;
	struct row most_lined; /* of the rows above the ladder, the one with the most lines */
	struct row numeric;    /* of all rows, the one with the most numbers */
	struct row below;      /* the first row below it */
	uint64_t number_rows, most_numbers; /* on this side of it; in one of those rows */
};

#define refuse_at(reading, line, column, format, ...) \
	fail_at((reading)->report, line, "column %" PRIu64 ": " format, (uint64_t)(column), \
	        __VA_ARGS__)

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

/*
 * Whether a rung joins two uprights; `left` is NULL before the first. Two that touch, with arms
 * that face each other, are joined with no stroke between them.
 */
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
	const struct upright *const right = &row->uprights[i];
	const struct upright *const left = i > 0 ? right - 1 : NULL;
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
	memory_extend(&picture->rungs, picture->count + 2);
	picture->rungs[picture->count++] = i;
	return true;
}

/* Refuses a row of labels that has over half as many lines as the ladder: it is a damaged row. */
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
		reading->number_rows = reading->most_numbers = 0;
		row = &reading->first;
		if (!check_labels(reading, &reading->most_lined))
			return false;
	}
	bool taken = check_columns(reading, row);

	for (size_t i = 0; taken && i <= row->count; i++)
		taken = take_gap(reading, row, i);
	return taken;
}

/* Exchanges the glyphs of the row at hand with those that are kept, so that none is copied. */
static void
keep_glyphs(struct row *row, struct glyphs *kept)
{
	const struct glyphs before = *kept;

	*kept = row->glyphs;
	row->glyphs = before;
}

/* Labels take one row. Two rows of numbers, one as long as `N M D`, are more likely a ladder. */
static bool
check_numbers(struct reading *reading)
{
	reading->number_rows += reading->row.numbers > 0;
	reading->most_numbers = max64(reading->most_numbers, reading->row.numbers);
	return reading->number_rows < 2 || reading->most_numbers < 3 ||
	       fail_at(reading->report, reading->row.line, LADDER_BESIDE_PICTURE);
}

static bool
take_row(struct reading *reading)
{
	const struct row *const row = &reading->row;

	if (row->count > 0 && !row->stray)
		return take_ladder_row(reading);
	if (!check_numbers(reading))
		return false;
	if (row->glyphs.count > 0 && reading->picture->below.count == 0)
		keep_glyphs(&reading->row, reading->first.count == 0 ? &reading->picture->above
		                                                     : &reading->picture->below);
	if (row->numbers > reading->numeric.numbers)
		reading->numeric = *row;
	if (reading->first.count == 0) {
		if (row->bars > reading->most_lined.bars)
			reading->most_lined = *row;
		return true;
	}
	if (!reading->below.line)
		reading->below = *row;
	return check_labels(reading, row);
}

bool
picture_read(struct picture *picture, struct decoder *decoder)
{
	struct reading reading = { picture, decoder, decoder->in->report, .row = { 0 } };
	bool going = true;

	while (going && decoder_peek_exactly(decoder) != DECODER_END) {
		picture_row_read(&reading.row, decoder);
		going = take_row(&reading);
	}
	picture->lines = reading.first.count;
	picture->uprights = reading.first.uprights;
	if (going && reading.numeric.numbers > picture->lines)
		report_note(reading.report, reading.numeric.line,
		            "these numbers are passed over as labels, since line %" PRIu64
		            " starts a picture; if they are the ladder, remove the drawn lines",
		            reading.first.line);
	memory_free(reading.row.uprights);
	memory_free(reading.row.glyphs.at);
	return going && (picture->lines > 0 ||
	                 fail(reading.report, "no row of this picture holds only lines and rungs"));
}

void
picture_free(struct picture *picture)
{
	memory_free(picture->rungs);
	memory_free(picture->uprights);
	memory_free(picture->above.at);
	memory_free(picture->below.at);
}
