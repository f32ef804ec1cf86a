/* A file of bare numbers, and how they are arranged. Several formats are such files. */
#ifndef FORMAT_SYNTAX_GRID_H
#define FORMAT_SYNTAX_GRID_H

#include "format/load/source.h"

enum { HEAD_MOST = 4 };

struct grid {
	uint64_t head[HEAD_MOST]; /* the first numbers of the first row, which may be a header */
	bool head_has_point;      /* the last of them has a decimal point */
	uint64_t line;
	uint64_t count, rows; /* of the whole file */
	uint64_t first_width; /* numbers in the first row */
	uint64_t ragged_line; /* the first line of another width, or 0 */
	uint64_t separated;   /* in a file of one row, the numbers after a comma or semicolon */
	bool broken;          /* a blank line parts two rows */
};

/*
 * Reads from the token to the end. It makes two records: the head, and the rest. The caller
 * then leaves one, by table_join() or table_drop_first().
 */
bool grid_read(struct grid *grid, struct source *source);

/* The same, with all the numbers in one record. */
bool grid_read_list(struct grid *grid, struct source *source);

/*
 * If that record has column numbers above it and row numbers beside it, as standards print S-boxes,
 * drops them and returns true. In hex, either of them alone raises an ambiguity.
 */
bool grid_drop_numbering(const struct grid *grid, struct source *source);

/* Whether the rows all have this many numbers. */
static inline bool
grid_has_columns(const struct grid *grid, uint64_t width)
{
	return grid->first_width == width && grid->ragged_line == 0;
}

/*
 * Reads numbers from the token up to the first other one, as a list for each row. With `columns`,
 * it is a list for each run of rows between blank lines, and a row holds one number. Each is
 * offered to the tool as soon as it ends.
 */
bool grid_read_records(struct source *source, bool columns);

#endif
