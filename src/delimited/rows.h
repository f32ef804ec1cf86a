/* The rows of a table and their cells, in a dialect that is known. */
#ifndef DELIMITED_ROWS_H
#define DELIMITED_ROWS_H

#include "io/input.h"
#include "text/span.h"

enum { ROW_MOST = 64 << 20 };

/* How a table is punctuated. */
struct dialect {
	const char *separator; /* " " for runs of blanks */
	const char *start;     /* what starts the rows: a border such as "|", a bracket, or NULL */
	char closer;           /* the bracket that closes `start`, or 0 */
	char end;              /* what ends the rows, such as ';'; or 0 */
	char filler[8];        /* a cell that is part of the separator, such as "->"; or empty */
	bool no_quotes;
};

static inline bool
dialect_has_borders(const struct dialect *dialect)
{
	return dialect->start && !dialect->closer;
}

static inline bool
dialect_is_punctuated(const struct dialect *dialect)
{
	return dialect->start || dialect->end || dialect->filler[0];
}

struct cell {
	uint32_t begin, end;   /* in the row, with any quotes and blanks */
	uint32_t offset, size; /* of its text: in the row, or if it was `escaped`, in `unescaped` */
	bool escaped;
};

/* Set `in` and `dialect`, and zero the rest. */
struct rows {
	struct input *in;
	struct dialect dialect;
	struct output *echo; /* if set, it gets the bytes of each line as the next is sought */

	/* The row at hand, which is the first `size` bytes of the input, less its line end. */
	size_t size;
	uint64_t line, last_line;
	size_t count; /* of its cells */
	size_t width; /* the same, less any empty ones at the end */
	struct cell *cells;
	char *unescaped;
	size_t unescaped_size;
	bool unclosed; /* a quote has opened a cell, with no partner on its line or closing a cell
	                */
};

void rows_free(struct rows *rows);

/* Moves to the next line that is not blank. False at the end of the input, or after an error. */
bool rows_next_line(struct rows *rows);

/* The line at hand, less the blanks around it. */
static inline struct span
rows_line(const struct rows *rows)
{
	return span_trim((struct span){ (const char *)rows->in->at, rows->size });
}

/* The row at hand as one word: ROW_MOST times its offset in the input's buffer, plus its size. */
static inline uint64_t
rows_place(const struct rows *rows)
{
	return (uint64_t)(rows->in->at - rows->in->buffer) * ROW_MOST + rows->size;
}

/* Whether a line starts with '#', and not with a spreadsheet's #N/A. */
static inline bool
may_be_comment(struct span line)
{
	return line.at[0] == '#' && !span_starts_any_case(line, span_of("#N/A"));
}

/* Whether a line is '#' and then a blank, another '#' or nothing. */
bool is_plain_comment(struct span line);

/* Whether the line at hand is a rule such as ---+---, or any other that only frames a table. */
bool rows_at_frame(const struct rows *rows);

/* Splits the line at hand into cells. A cell in quotes may add later lines to the row. */
bool rows_split(struct rows *rows);

/* A cell, less its quotes and the blanks around it. Past the last, it is empty. */
static inline struct span
rows_cell(const struct rows *rows, size_t index)
{
	const struct cell cell = index < rows->count ? rows->cells[index] : (struct cell){ 0 };
	const char *const text = cell.escaped ? rows->unescaped : (const char *)rows->in->at;

	return (struct span){ text + cell.offset, cell.size };
}

/* The bytes of some cells that the row has, with any quotes and what lies between them. */
static inline struct span
rows_spelling(const struct rows *rows, size_t first, size_t last)
{
	return span_trim((struct span){ (const char *)rows->in->at + rows->cells[first].begin,
	                                rows->cells[last].end - rows->cells[first].begin });
}

/* A line less `end`, if that comes last or just before a comment. An `end` of 0 drops nothing. */
struct span line_drop_end(struct span line, char end);

/*
 * The offset of the bracket that closes the one at the start of a line, past any pairs and double
 * quotes within. If those do not balance, it is that of the first `closer`, or the line's size.
 */
size_t line_find_closer(struct span line, char closer);

#endif
