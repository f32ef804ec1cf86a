#include "ladder/picture_row.h"

#include <string.h>

#include "base/memory.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "ladder/stroke.h"
#include "text/width.h"

enum { TAB_STOP = 8 };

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
	const uint64_t width = exact < DECODER_BYTE && exact > '~' ? width_of((uint32_t)exact) : 1;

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
	row->stray_text = quote(bytes, c < DECODER_BYTE ? utf8_encode(bytes, (uint32_t)c) : 1);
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
bool
picture_row_read(struct row *row, struct decoder *decoder)
{
	struct report *const report = decoder->in->report;
	uint64_t columns[MEASURES] = { 1, 1, 1 };
	struct makeup makeup = { 0 };
	int32_t c;

	*row = (struct row){ .line = decoder->line, .uprights = row->uprights };
	struct upright *next = open_gap(row, report);

	for (; next && (c = decoder_peek_exactly(decoder)) != '\n' && c != DECODER_END;
	     decoder_take(decoder, c)) {
		const unsigned stroke = stroke_of(decoder_plain_form(c));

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
	decoder_take(decoder, c);
	return true;
}
