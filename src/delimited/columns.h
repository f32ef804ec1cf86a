/* Reading any table row by row, with an account of every line. */
#ifndef DELIMITED_COLUMNS_H
#define DELIMITED_COLUMNS_H

#include "delimited/plain_row.h"
#include "delimited/top.h"

struct columns {
	struct rows rows;     /* holds the row at hand; a heading is given like any other */
	struct span cells[2]; /* its two chosen cells */
	bool doubtful;        /* it starts with '#', so it is a comment unless it links to a row */
	bool plain;           /* plain_row_next() has read it */
	bool may_be_plain;
	bool marked; /* the file starts with the byte order mark of UTF-8 */
	struct table_top top;
	const struct table_choice *choice;
	struct cell_list first_cells; /* for a message */
	uint64_t count;               /* of rows so far */
	size_t widest;                /* the most cells in any */

	/* The first line of each kind of row, or 0. */
	uint64_t long_line, short_line, empty_last_line;
	uint64_t wide_line; /* with more than two cells that are not empty */
};

/* Looks at the start of the input, and refuses what is no table. Close it even if this fails. */
bool columns_open(struct columns *columns, struct input *in, const struct table_choice *choice);

/* Between blanks, a last column that is not used, such as a command line, may hold blanks too. */
static inline bool
columns_end_in_free_text(const struct table_top *top)
{
	return strcmp(top->dialect.separator, " ") == 0 &&
	       max64(top->indexes[0], top->indexes[1]) + 1 < top->cells;
}

/* A cell of the row at hand, or for such a last column, all the rest of it. */
static inline struct span
columns_cell(const struct columns *columns, size_t index)
{
	const struct rows *const rows = &columns->rows;

	if (index + 1 == columns->top.cells && rows->count > columns->top.cells &&
	    columns_end_in_free_text(&columns->top))
		return rows_spelling(rows, index, rows->count - 1);
	return rows_cell(rows, index);
}

/* What columns_next() calls for a row that is not plain. */
bool columns_next_slowly(struct columns *columns);

/* Reads the next row. False at the end, or after an error, such as a column that no row has. */
static inline bool
columns_next(struct columns *columns)
{
	struct rows *const rows = &columns->rows;

	columns->plain = columns->may_be_plain && plain_row_next(rows, columns->top.cells);
	columns->doubtful = false;
	if (!columns->plain && !columns_next_slowly(columns))
		return false;
	columns->count++;
	columns->cells[0] = rows_cell(rows, columns->top.indexes[0]);
	columns->cells[1] = rows_cell(rows, columns->top.indexes[1]);
	if (rows->width < rows->count && rows->count == columns->top.cells && columns->count > 1 &&
	    !columns->empty_last_line)
		columns->empty_last_line = rows->line;
	if (rows->width > 2 && !columns->wide_line)
		columns->wide_line = rows->line;
	return true;
}

/*
 * The one decision about the heading. `links` says that the first row's names are in use elsewhere,
 * and `closed` that every other parent has a row.
 */
static inline bool
columns_have_heading(const struct columns *columns, bool links, bool closed)
{
	const enum looks looks = columns->top.looks;

	return looks == LOOKS_CERTAIN || (!links && looks >= (closed ? LOOKS_WORDS : LOOKS_LIKELY));
}

/* Once all is read: refuses rows that lack the heading's cells, and a wide table with no choice. */
bool columns_check_cells(const struct columns *columns, bool headed);

void columns_close(struct columns *columns);

#endif
