/* The rows of a table and their cells, in a dialect that is known. */
#ifndef DELIMITED_ROWS_H
#define DELIMITED_ROWS_H

#include "text/line.h"

/* How a table is punctuated. */
struct dialect {
	const char *separator; /* " " for runs of blanks; with "," or ";", cells may be in quotes */
	const char *start;     /* what starts the rows, such as "|" or "("; or NULL */
	char closer;           /* the bracket that closes `start`, or 0 */
	char end;              /* what ends the rows, such as ';'; or 0 */
	char filler[8];        /* a cell that is part of the separator, such as "->"; or empty */
	bool hash_rows;        /* the first row may start with '#' */
	bool no_comments;      /* any row may, whatever follows the '#' */
};

struct cell {
	uint32_t offset, size;
};

/* Set `decoder`, `dialect` and `most`, and zero the rest. */
struct rows {
	struct decoder *decoder;
	struct dialect dialect;
	size_t most; /* a row with no quotes is split only until it is this wide */

	/* The row at hand. */
	struct line line;
	struct span whole; /* its first line, less the blanks around it; until it is split */
	size_t count;      /* of its cells */
	size_t width;      /* the same, less any empty ones at the end */

	bool started; /* a row has been read */
	struct cell *cells;
};

void rows_free(struct rows *rows);

/* Whether a line that is not empty is a comment wherever it stands. */
bool rows_is_plain_comment(struct span line);

/* These return false at the end of the input and after an error; the report tells which. */

/* Reads the next line that is neither blank nor a comment. */
bool rows_next_line(struct rows *rows);

/* The same, passing over rules such as ---+--- too, and other lines that only frame a table. */
bool rows_next_data(struct rows *rows);

/* Splits the line at hand into cells, and reads on while a quote is open. */
bool rows_split(struct rows *rows);

/* Reads and splits the next row that has a cell that is not empty. */
bool rows_next(struct rows *rows);

/* Passes over the lines before line `number`. */
bool rows_skip_to(struct rows *rows, uint64_t number);

/* A line less `end`, if that comes last or just before a comment. An `end` of 0 drops nothing. */
struct span rows_drop_end(struct span line, char end);

/*
 * The offset of the bracket that closes the one at the start of a line, past any pairs and double
 * quotes within. If those do not balance, it is that of the first `closer`, or the line's size.
 */
size_t rows_find_closer(struct span line, char closer);

/* A cell, less its quotes and the blanks around it. Past the last, it is empty. */
static inline struct span
rows_cell(const struct rows *rows, size_t index)
{
	const struct cell cell = index < rows->count ? rows->cells[index] : (struct cell){ 0 };

	return (struct span){ rows->line.text + cell.offset, cell.size };
}

static inline struct report *
rows_report(const struct rows *rows)
{
	return rows->decoder->in->report;
}

#endif
