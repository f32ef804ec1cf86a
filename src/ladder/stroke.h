/* What a character is in a picture of a ladder. */
#ifndef LADDER_STROKE_H
#define LADDER_STROKE_H

#include <stdint.h>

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

#endif
