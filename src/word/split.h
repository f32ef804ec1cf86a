/* Splitting a run of letters and digits, such as RU2F, into names and powers. */
#ifndef WORD_SPLIT_H
#define WORD_SPLIT_H

#include "word/generators.h"

struct run {
	const struct generators *generators;
	const char *text;
	size_t length;
	uint8_t *ways; /* room for length + 1: how many ways there are from each byte on, up to 2 */
};

/* A name, and the digits of its power if it has any. */
struct part {
	const struct generator *generator;
	size_t name_end, end; /* offsets in the run */
};

/* How many ways there are: 0, 1, or 2 for more. A run that is a name has that one way. */
unsigned run_count_ways(const struct run *run);

/* The part at an offset, in a run that has been found to have one way. */
struct part run_part(const struct run *run, size_t offset);

#endif
