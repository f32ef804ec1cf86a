/* A ladder that is drawn in text. */
#ifndef LADDER_PICTURE_H
#define LADDER_PICTURE_H

#include "text/decoder.h"

/* Start it zeroed. */
struct picture {
	uint64_t lines, count;
	uint64_t *rungs; /* from the top down, counted from 1, with room for one more; owned */
};

/* Says whether the input is one, and consumes nothing: picture_detect.c. False after an error. */
bool picture_detect(const struct decoder *decoder, bool *found);

/* Reads such an input to its end. */
bool picture_read(struct picture *picture, struct decoder *decoder);

#endif
