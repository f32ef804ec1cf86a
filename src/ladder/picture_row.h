/* One row of a picture, as the strokes that it holds. picture.c judges what they mean. */
#ifndef LADDER_PICTURE_ROW_H
#define LADDER_PICTURE_ROW_H

#include <stdint.h>

#include "text/decoder.h"

/* What a character is in a picture of a ladder. */

/* A line may have arms, which must be the ends of rungs, or be a JOINT, which may be. */
enum stroke {
	STROKE_OTHER = 0,
	STROKE_BLANK = 1,
	STROKE_RUNG = 2,
	STROKE_LINE = 4,
	STROKE_LEFT_ARM = 8,
	STROKE_RIGHT_ARM = 16,
	STROKE_JOINT = 32,
	STROKE_CORNER = 64, /* any other box-drawing character; no picture holds one */
};

/* For a character as decoder_peek() gives it. */
unsigned stroke_of(int32_t character);

/*
 * The ways to count columns, since Japanese fonts give a box-drawing character two cells, and
 * others give it one. A line is in its place if it is so by any one of them.
 */
enum measure { IN_CELLS, IN_WIDE_CELLS, IN_CHARACTERS, MEASURES };

/* One of the ladder's lines, where it crosses a row. Columns count from 1, so 0 is none. */
struct upright {
	uint64_t columns[MEASURES];
	unsigned stroke;
	uint64_t rung, blank; /* columns of the first rung and first blank in the gap before it */
};

/* A character that is no blank, and the cells from `column` to before `end` that it takes. */
struct glyph {
	int32_t character; /* as decoder_peek_exactly() gives it */
	uint64_t column, end;
};

struct glyphs {
	struct glyph *at;
	size_t count;
	uint64_t line; /* of the input */
};

struct row {
	uint64_t line;            /* of the input */
	struct upright *uprights; /* `count`, and one more for the gap after the last */
	size_t count;
	uint64_t bars;    /* characters that look like lines, less any '+' that may be text */
	uint64_t numbers; /* how many it holds, if it holds nothing else */
	uint64_t stray;   /* the column of the first character that is no stroke, or 0 */
	struct quote stray_text;
	struct glyphs glyphs;
};

/*
 * Reads a line of the input. The row starts zeroed, and keeps the memory of its uprights and glyphs
 * from one line to the next; the caller frees those with memory_free().
 */
void picture_row_read(struct row *row, struct decoder *decoder);

#endif
