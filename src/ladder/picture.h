/* A ladder that is drawn in text. */
#ifndef LADDER_PICTURE_H
#define LADDER_PICTURE_H

#include "ladder/labels.h"
#include "ladder/picture_row.h"
#include "text/lexer.h"

#define LADDER_BESIDE_PICTURE \
	"a whole ladder in numbers stands beside this picture; give each a file of its own"

/* Start it zeroed. */
struct picture {
	uint64_t lines, count;
	uint64_t *rungs;            /* from the top down, counted from 1, with room for one more */
	struct upright *uprights;   /* of its first row */
	struct glyphs above, below; /* the nearest rows of other text, if any */
};

/* Says whether the input is one, and consumes nothing: picture_detect.c. False after an error. */
void picture_detect(struct lexer *lexer, bool *found);

/*
 * If the input's first numbers are a whole ladder by their count, and end a line, returns how many
 * they are; else 0. It consumes nothing, and waits for no line after them.
 */
uint64_t picture_count_ladder_above(struct lexer *lexer);

/* Reads such an input to its end. Free it whatever comes of that. */
bool picture_read(struct picture *picture, struct decoder *decoder);
void picture_free(struct picture *picture);

/*
 * Replaces the labels of its lines, at most LABELS_MOST, by those in the row above or below it,
 * unless there is no such row: picture_labels.c.
 */
bool picture_labels(const struct picture *picture, const struct glyphs *row, struct labels *labels,
                    struct report *report);

#endif
