/* Two chosen columns of a table, row by row, whatever its dialect. */
#ifndef DELIMITED_COLUMNS_H
#define DELIMITED_COLUMNS_H

#include "delimited/table_top.h"

struct columns {
	struct span cells[2]; /* of the row at hand; a heading is given like any other */
	struct rows rows;
	struct table_top top;

	const struct table_choice *choice;
	size_t last;           /* the greater index of the two */
	size_t fewest, widest; /* a row with fewer cells, or wider, gets a note */
	size_t most_cells;     /* in any row so far */
};

/* Looks at the start of the input, and passes over the lines above the heading or the data. */
bool columns_open(struct columns *columns, struct decoder *decoder,
                  const struct table_choice *choice);

/* Reads the next row. False at the end or after an error, such as a column that no row has. */
bool columns_next(struct columns *columns);

/* Needed even if columns_open() failed. */
void columns_close(struct columns *columns);

#endif
