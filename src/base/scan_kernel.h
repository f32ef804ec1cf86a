/* What the portable scanner and its vector twin share: the logic on a block's bit masks. */
#ifndef BASE_SCAN_KERNEL_H
#define BASE_SCAN_KERNEL_H

#include "base/scan.h"
#include "base/word.h"

/* Bit i of each mask describes byte i of a block of 64. */
struct classes {
	uint64_t digit, blank, lf, cr, comma;
};

struct survey {
	size_t size;       /* bytes that may be surveyed; lowered to the first that is not clean */
	size_t edge_count; /* places found where a number starts or ends */
	size_t line_ends;
	uint64_t commas;      /* all ones if commas are allowed */
	uint64_t after_digit; /* 1 if the block before ended in a digit */
};

/* Accounts for the block at text + at, and returns a mask of its edges. */
static inline uint64_t
survey_block(struct survey *survey, const uint8_t *text, size_t at, struct classes is)
{
	const uint64_t after_digit = is.digit << 1 | survey->after_digit;
	const uint64_t before_lf = is.lf >> 1 | (uint64_t)(text[at + 64] == '\n') << 63;
	const uint64_t dirty = ~(is.digit | is.blank | is.lf | (is.cr & before_lf) |
	                         (is.comma & after_digit & survey->commas));
	uint64_t clean = UINT64_MAX;

	if (dirty || survey->size - at < 64) {
		const size_t length = min_size(dirty ? lowest_one(dirty) : 64, survey->size - at);

		survey->size = at + length;
		clean = (UINT64_C(1) << length) - 1;
	}
	survey->after_digit = is.digit >> 63;
	survey->line_ends += count_ones(is.lf & clean);
	return (is.digit ^ after_digit) & clean;
}

/* Finds edges until there are `wanted` or the clean text ends; survey->size becomes where it stopped. */
void scan_edges_x86(struct survey *survey, const uint8_t *text, size_t wanted, uint16_t *edges);

/* Fills in values. Returns `count`, or the index of the first number that is too long. */
size_t scan_values_x86(struct scan *scan, const uint8_t *text, size_t count);

#endif
