/* A ladder arranged for the eye, and the two ways to draw it. Lines are counted from 0 here. */
#ifndef LADDER_DRAWING_H
#define LADDER_DRAWING_H

#include "base/bits.h"
#include "io/output.h"
#include "ladder/labels.h"
#include "text/lexer.h"

enum { DRAWING_LINES_MOST = 500, DRAWING_RUNGS_MOST = 10000, NO_TRACE = DRAWING_LINES_MOST };

/* Start it zeroed. */
struct drawing {
	size_t lines, rows;
	uint64_t *rungs; /* has row * lines + l if a rung in that row joins lines l and l + 1 */
	struct labels top, bottom;
	size_t trace;                       /* the line whose token is followed, or NO_TRACE */
	size_t centres[DRAWING_LINES_MOST]; /* of the lines, in character cells */
	size_t width;
};

/* Reads a ladder, packs the rungs of all its copies into rows, and numbers the lines. */
bool drawing_read(struct drawing *drawing, struct lexer *lexer);

/* Follows the token from the line of this number, counted from 1. */
bool drawing_trace(struct drawing *drawing, uint64_t number, struct report *report);

/* Spaces the lines so that their labels fit. Call it before drawing. */
void drawing_arrange(struct drawing *drawing);
void drawing_free(struct drawing *drawing);

static inline bool
drawing_has_rung(const struct drawing *drawing, size_t row, size_t line)
{
	return line < drawing->lines && bits_has(drawing->rungs, row * drawing->lines + line);
}

/* The line on which a token leaves a row. NO_TRACE stays NO_TRACE. */
size_t drawing_cross(const struct drawing *drawing, size_t row, size_t line);

void draw_text(const struct drawing *drawing, struct output *out);
void draw_svg(const struct drawing *drawing, struct output *out);

#endif
