/* Two chosen columns of a table, row by row, whatever its dialect. */
#ifndef DELIMITED_COLUMNS_H
#define DELIMITED_COLUMNS_H

#include "delimited/heading.h"

/* What the user has said of a table. Zeroed but for `option`, it says nothing. */
struct table_choice {
	const char *option;    /* the one that picks columns, for messages: "-c" */
	const char *separator; /* or NULL */
	bool picked;
	struct span headings[2]; /* of the picked columns; empty for one picked by its index */
	size_t indexes[2];
	bool counted;
	uint64_t skipped; /* lines that are not data, if they are counted */
};

/* Picks columns by a text such as `1,3` or `id,parent`, which must outlive it. False if malformed.
 */
bool table_choice_pick(struct table_choice *choice, const char *text);

struct columns {
	struct span cells[2]; /* of the row at hand */
	struct rows rows;
	enum heading heading; /* what the first row may be; it is given like any other */

	const struct table_choice *choice;
	size_t indexes[2];
	size_t usual_width; /* a wider row gets a note */
	size_t most_cells;  /* in any row so far */
};

/* Looks at the start of the input, and passes over the lines above the heading or the data. */
bool columns_open(struct columns *columns, struct decoder *decoder,
                  const struct table_choice *choice);

/* Reads the next row. False at the end or after an error, such as a column that no row has. */
bool columns_next(struct columns *columns);

/* Needed even if columns_open() failed. */
void columns_close(struct columns *columns);

#endif
