/* What the portable scanner and its vector twin share: the logic on a block's bit masks. */
#ifndef TEXT_SCAN_KERNEL_H
#define TEXT_SCAN_KERNEL_H

#include "base/machine.h"
#include "text/scan.h"

/* Bit i of each mask describes byte i of a block of 64. */
struct classes {
	uint64_t digit, blank, lf, cr, comma;
};

enum { SCAN_BYTES = SCAN_MOST * SCAN_SPAN };

/* What the first pass carries from block to block. */
struct first_pass {
	size_t size;  /* bytes that may be surveyed; lowered to where the survey stops */
	size_t count; /* numbers that end within them */
	size_t line_ends;
	uint64_t commas;      /* all ones if commas are allowed */
	uint64_t after_digit; /* 1 if the block before ended in a digit */
};

/*
 * Takes in the block at text + at. Returns a mask with a bit for each byte that directly follows a
 * number. At the first byte that is not clean the survey stops, and all bits from there on are 0.
 */
static inline uint64_t
survey_block(struct first_pass *survey, const uint8_t *text, size_t at, struct classes is)
{
	const uint64_t after_digit = is.digit << 1 | survey->after_digit;
	uint64_t clean = is.digit | is.blank | is.lf;

	if (clean != UINT64_MAX || survey->size - at < 64) {
		const uint64_t before_lf = is.lf >> 1 | (uint64_t)(text[at + 64] == '\n') << 63;

		clean |= (is.cr & before_lf) | (is.comma & after_digit & survey->commas);
		if (survey->size - at < 64)
			clean &= (UINT64_C(1) << (survey->size - at)) - 1;
		if (clean != UINT64_MAX)
			survey->size = at + lowest_one(~clean);
		clean &= ~(clean + 1);
	}
	survey->after_digit = is.digit >> 63;
	survey->line_ends += count_ones(is.lf & clean);
	return after_digit & ~is.digit & clean;
}

/* Lists the ends of numbers until there are `wanted`, or the clean text ends. */
static SPECIALISED void
survey_ends(struct first_pass *survey, const uint8_t *text, size_t wanted, uint16_t *ends,
            struct classes (*classify)(const uint8_t *block))
{
	size_t at = 0, count = 0;

	for (; at < survey->size && count < wanted; at += 64)
		for (uint64_t mask = survey_block(survey, text, at, classify(text + at)); mask;
		     mask &= mask - 1)
			ends[count++] = (uint16_t)(at + lowest_one(mask));
	survey->count = count;
	survey->size = min_size(at, survey->size);
}

/* The same in vector code. Both may list more than `wanted`, within SCAN_SLACK. */
void scan_ends_vector(struct first_pass *survey, const uint8_t *text, size_t wanted,
                      uint16_t *ends);

/* Fills in values. Returns `count`, or the index of the first number that is too long or large. */
size_t scan_values_vector(struct scan *scan, const uint8_t *text, size_t count);

#endif
