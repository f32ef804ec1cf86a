#include "ladder/stroke.h"

#include "base/machine.h"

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
