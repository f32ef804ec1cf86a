#include "ladder/picture_row.h"

#include <string.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/numeral.h"
#include "base/utf8.h"

enum {
	LEFT = STROKE_LINE | STROKE_LEFT_ARM,
	RIGHT = STROKE_LINE | STROKE_RIGHT_ARM,
};

/* The first range that holds a character decides. */
static const struct {
	int32_t first, last;
	unsigned stroke;
} ranges[] = {
	{ ' ', ' ', STROKE_BLANK },
	{ '-', '-', STROKE_RUNG },
	{ '|', '|', STROKE_LINE },
	{ '+', '+', STROKE_LINE | STROKE_JOINT },
	{ 0x2500, 0x2501, STROKE_RUNG },  /* ─ ━ */
	{ 0x2502, 0x2503, STROKE_LINE },  /* │ ┃ */
	{ 0x251c, 0x2523, RIGHT },        /* ├ to ┣ */
	{ 0x2524, 0x252b, LEFT },         /* ┤ to ┫ */
	{ 0x253c, 0x254b, LEFT | RIGHT }, /* ┼ to ╋ */
	{ 0x2550, 0x2550, STROKE_RUNG },  /* ═ */
	{ 0x2551, 0x2551, STROKE_LINE },  /* ║ */
	{ 0x255e, 0x2560, RIGHT },        /* ╞ to ╠ */
	{ 0x2561, 0x2563, LEFT },         /* ╡ to ╣ */
	{ 0x256a, 0x256c, LEFT | RIGHT }, /* ╪ to ╬ */
	{ 0x2500, 0x257f, STROKE_CORNER },
	{ 0x2010, 0x2015, STROKE_RUNG }, /* the dashes that editors make of hyphens */
	{ 0x30fc, 0x30fc, STROKE_RUNG }, /* ー, which a Japanese keyboard gives for one */
};

unsigned
stroke_of(int32_t character)
{
	for (size_t i = 0; i < COUNT_OF(ranges); i++)
		if (character >= ranges[i].first && character <= ranges[i].last)
			return ranges[i].stroke;
	return STROKE_OTHER;
}

enum { TAB_STOP = 8 };

/* Starts the gap before the next upright. */
static struct upright *
open_gap(struct row *row)
{
	memory_extend(&row->uprights, row->count + 1);
	row->uprights[row->count] = (struct upright){ 0 };
	return &row->uprights[row->count];
}

/* `columns` are those of the character, and become those of the next. */
static void
advance(uint64_t *columns, int32_t exact)
{
	const bool box = exact >= 0x2010 && exact <= 0x257f;
	const uint64_t width =
		exact < DECODER_BYTE && exact > '~' ? utf8_width((uint32_t)exact) : 1;

	for (enum measure measure = 0; measure < MEASURES; measure++)
		columns[measure] += exact == '\t' ? TAB_STOP - (columns[measure] - 1) % TAB_STOP
		                    : measure == IN_CHARACTERS        ? 1
		                    : measure == IN_WIDE_CELLS && box ? 2
		                                                      : width;
}

static void
add_glyph(struct glyphs *glyphs, struct glyph glyph)
{
	memory_extend(&glyphs->at, glyphs->count + 1);
	glyphs->at[glyphs->count++] = glyph;
}

static void
note_stray(struct row *row, uint64_t column, int32_t c)
{
	uint8_t bytes[4] = { (uint8_t)c };

	row->stray = column;
	row->stray_text = quote(bytes, c < DECODER_BYTE ? utf8_encode(bytes, (uint32_t)c) : 1);
}

/* Counts that tell a row of labels from a damaged row of the ladder. */
struct contents {
	uint64_t bars, joints, numbers;
	unsigned first, last; /* strokes, but for blanks */
	bool begun, in_number, worded;
};

static void
contents_add(struct contents *contents, int32_t c, unsigned stroke)
{
	const bool digit = is_digit(c);

	contents->numbers += digit && !contents->in_number;
	contents->in_number = digit;
	if (stroke == STROKE_BLANK)
		return;
	contents->worded |= !digit;
	contents->joints += (stroke & STROKE_JOINT) != 0;
	contents->bars += stroke & (STROKE_LINE | STROKE_CORNER) && !(stroke & STROKE_JOINT);
	contents->first = contents->begun ? contents->first : stroke;
	contents->last = stroke;
	contents->begun = true;
}

/* Labels such as +100 and A+ are common, so a '+' counts only in a row with a line at each end. */
void
picture_row_read(struct row *row, struct decoder *decoder)
{
	uint64_t columns[MEASURES] = { 1, 1, 1 };
	struct contents contents = { 0 };
	int32_t c;

	*row = (struct row){ .line = decoder->line,
		             .uprights = row->uprights,
		             .glyphs = { .at = row->glyphs.at, .line = decoder->line } };
	struct upright *next = open_gap(row);

	for (; (c = decoder_peek_exactly(decoder)) != '\n' && c != DECODER_END;
	     decoder_take(decoder, c)) {
		const unsigned stroke = stroke_of(decoder_plain_form(c));
		const uint64_t column = columns[IN_CELLS];

		contents_add(&contents, c, stroke);
		if (stroke & STROKE_LINE) {
			memcpy(next->columns, columns, sizeof columns);
			next->stroke = stroke;
			row->count++;
			next = open_gap(row);
		} else if (stroke == STROKE_RUNG && !next->rung) {
			next->rung = column;
		} else if (stroke == STROKE_BLANK && !next->blank) {
			next->blank = column;
		} else if (!(stroke & (STROKE_RUNG | STROKE_BLANK)) && !row->stray) {
			note_stray(row, column, c);
		}
		advance(columns, c);
		if (stroke != STROKE_BLANK)
			add_glyph(&row->glyphs, (struct glyph){ c, column, columns[IN_CELLS] });
	}
	row->bars = contents.bars +
	            (contents.first & contents.last & STROKE_LINE ? contents.joints : 0);
	row->numbers = contents.worded ? 0 : contents.numbers;
	decoder_take(decoder, c);
}
