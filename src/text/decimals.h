/*
 * A column of decimal numbers, with a value for each point. Values are held as whole multiples of
 * one power of ten, which is as fine as lets their total have 36 digits, so sums of them are exact.
 */
#ifndef TEXT_DECIMALS_H
#define TEXT_DECIMALS_H

#include "base/wide.h"
#include "io/output.h"
#include "text/span.h"

enum { DECIMAL_DIGITS = 36, DECIMAL_ROOM = 128 /* bytes that any sum takes in print */ };

/* Set the first four, and zero the rest. */
struct decimals {
	uint64_t n;
	struct report *report;
	char mark;       /* before the decimal places: '.' or ',', or 0 while either will do */
	bool semicolons; /* they part the table's cells, so the mark may well be a comma */

	struct wide *at; /* each value times 10^places */
	unsigned places;
	long longest;      /* the most decimal places that any number is written with */
	uint64_t vanished; /* numbers that were rounded to 0 */
	bool fractional;   /* some number is not whole */
	double total;      /* of the magnitudes in `at` */

	/* Numbers such as 1.200, which wait until the mark is known. */
	struct waiting_number {
		uint32_t point;
		char text[sizeof "-123.456"];
	} * waiting;
	uint64_t waiting_count, waiting_line;
};

void decimals_start(struct decimals *decimals);
void decimals_free(struct decimals *decimals);

/* Whether a cell is empty, or a mark such as NULL. */
bool is_missing_number(struct span cell);

/* Adds a cell, which is a decimal or a whole number in hex, to a point's value. */
bool decimals_add(struct decimals *decimals, uint64_t point, struct span cell, uint64_t line);

/* The same for a number that is read already. */
bool decimals_add_whole(struct decimals *decimals, uint64_t point, uint64_t size, bool negative,
                        uint64_t line);

/* Comes after the last. It settles the mark, and gives every value the longest places. */
bool decimals_finish(struct decimals *decimals);

/* digits / 10^places. */
struct scaled {
	struct wide digits;
	unsigned places;
};

/* The same number with no zeros at the end of its decimal places. */
struct scaled scaled_shorten(struct scaled number);

/* Multiplies by a factor, rounding off places to keep 36 digits. False if the whole digits are
 * more. `work` starts zeroed. */
bool scaled_multiply(struct scaled *number, struct scaled factor, struct big work[2]);

/* Prints value / 10^places. It allocates nothing, so any thread may call it. */
void decimal_print(struct wide value, unsigned places, char mark, struct output *out);

/* Puts the mark among the digits just printed, which begin at `start` in the output's buffer. */
void decimal_insert_mark(uint8_t *start, unsigned places, char mark, struct output *out);

#endif
