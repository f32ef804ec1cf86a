/* A ladder with its rungs in rows, and the ways to draw it. Lines are counted from 0 here. */
#ifndef LADDER_DRAWING_H
#define LADDER_DRAWING_H

#include "base/bits.h"
#include "io/output.h"
#include "ladder/labels.h"
#include "text/lexer.h"

enum { DRAWING_LINES_MOST = LABELS_MOST, DRAWING_RUNGS_MOST = 10000 };

/* For each line, the number of the traced token that is on it, counted from 1; or 0. */
struct tokens {
	uint16_t on[DRAWING_LINES_MOST];
};

/* Start it zeroed. */
struct drawing {
	size_t lines, rows;
	uint64_t *rungs; /* a set: row * lines + l, where a rung joins lines l and l + 1 */
	struct labels top, bottom;
	bool covered;         /* the bottom labels are not to be shown */
	struct tokens traced; /* at the top */
	uint16_t trace_count;
	size_t centres[DRAWING_LINES_MOST]; /* of the lines, in character cells */
	size_t width;
};

/* What becomes of a picture's own labels at one end of its lines. */
enum own_labels { OWN_NOTED, OWN_USED, OWN_UNWANTED };

/* Reads a ladder, packs the rungs of all its copies into rows, and numbers or labels the lines. */
bool drawing_read(struct drawing *drawing, struct lexer *lexer, enum own_labels top,
                  enum own_labels bottom);

/* Follows the token from a line, unless it is followed already. */
void drawing_trace(struct drawing *drawing, size_t line);

/*
 * Spaces the lines so that their labels fit. Call it before drawing. If they are `even`, the
 * spacing tells nothing of where any label is.
 */
void drawing_arrange(struct drawing *drawing, bool even);
void drawing_free(struct drawing *drawing);

static inline bool
drawing_has_rung(const struct drawing *drawing, size_t row, size_t line)
{
	return line < drawing->lines && bits_has(drawing->rungs, row * drawing->lines + line);
}

/* The line on which a token leaves a row. */
size_t drawing_cross(const struct drawing *drawing, size_t row, size_t line);

/* Moves tokens down through a row. */
void drawing_descend(const struct drawing *drawing, size_t row, struct tokens *tokens);

void draw_text(const struct drawing *drawing, struct output *out);
void draw_svg(const struct drawing *drawing, struct output *out);

/* A row for each line, or each traced one: its top label, a tab, and where its token ends. */
void draw_table(const struct drawing *drawing, struct output *out);

#endif
