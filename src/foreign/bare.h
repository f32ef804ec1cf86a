/* A file of bare numbers, and how they are arranged. Several formats are such files. */
#ifndef FOREIGN_BARE_H
#define FOREIGN_BARE_H

#include "record/table.h"

enum { HEAD_MOST = 4 };

struct bare {
	struct table *table;
	/* The first row's first numbers, which may be a header, so are not yet in the table. */
	uint64_t head[HEAD_MOST];
	size_t head_count;
	bool head_has_point; /* the last of them has a decimal point */
	uint64_t line;
	uint64_t count, rows; /* of the whole file */
	uint64_t first_width; /* numbers in the first row */
	uint64_t ragged_line; /* the first line of another width, or 0 */
	uint64_t separated;   /* in a file of one row, the numbers after a comma or semicolon */
	bool broken;          /* a blank line parts two rows */
};

/* Reads all that is left. The table gets one list, of the numbers after the head. */
bool bare_read(struct bare *bare, struct lexer *lexer, struct table *table);

/* Puts the head back at the front of that list. */
bool bare_keep_head(const struct bare *bare);

/* Whether the rows all have this many numbers. */
static inline bool
bare_has_columns(const struct bare *bare, uint64_t width)
{
	return bare->first_width == width && bare->ragged_line == 0;
}

/*
 * Each of these formats says whether a file is certainly its own, and takes one over. counted and
 * meataxe take the head as a header; pairs wants it kept.
 */
bool counted_fits(const struct bare *bare);
bool counted_take(const struct bare *bare);
bool meataxe_fits(const struct bare *bare);
bool meataxe_take(const struct bare *bare);
bool pairs_fit(const struct bare *bare);
bool pairs_take(const struct bare *bare);

/*
 * Reads numbers up to the first other token, as a list for each row. With `columns`, it is a list
 * for each run of rows between blank lines, and a row holds one number.
 */
bool bare_read_records(struct lexer *lexer, struct table *table, bool columns);

#endif
