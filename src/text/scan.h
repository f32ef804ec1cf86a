/*
 * The fast path of all text input: a run of plain decimal numbers, 64 bytes at a time.
 *
 * Clean text is digits, spaces, tabs, LF, CR before LF and, if allowed, a comma straight after a
 * digit. A scan takes each number that is below 10^19, has a clean byte after it, and with the gap
 * before it spans at most 32 bytes. It stops at anything else, which is left to the lexer.
 * So the fast path never has to reject anything.
 */
#ifndef TEXT_SCAN_H
#define TEXT_SCAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
	SCAN_MOST = 512, /* numbers in one scan */
	SCAN_SPAN = 32,
	SCAN_SLACK = 48, /* the kernels finish a block, and store in groups */
};

struct scan {
	size_t count;
	size_t line_ends; /* LFs before the end of the last number */
	uint64_t values[SCAN_MOST + SCAN_SLACK];
	/* The gap before number i starts at ends[i], and the number ends at ends[i + 1]. */
	uint16_t ends[SCAN_MOST + SCAN_SLACK];
};

/*
 * Scans up to `most` <= SCAN_MOST numbers from `text`, which does not start inside a number.
 * Loads, but ignores, up to 32 bytes before the text and 128 after it.
 */
void scan_numbers(struct scan *scan, const uint8_t *text, size_t size, size_t most, bool commas);

/*
 * The second fast path, in scan_spelled.c, is for a run of numbers that scan_numbers() would stop
 * at: whole floats as numpy.savetxt writes them, hex, and numbers in double quotes. Under
 * SPELL_FRACTION, whose caller reads the text, it also takes a minus sign, which the value leaves
 * out.
 *
 * It keeps the same contract, and leaves to the lexer any cell that the lexer would refuse or
 * note, any that is long, and the last few of the text.
 */

/* As scan_numbers(). `spellings` is the set of `enum spelling` that the lexer allows. */
void scan_spelled(struct scan *scan, const uint8_t *text, size_t size, size_t most, bool commas,
                  unsigned spellings);

#endif
