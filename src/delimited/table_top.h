/* What stands at the top of a table: titles, a heading, or data at once. */
#ifndef DELIMITED_TABLE_TOP_H
#define DELIMITED_TABLE_TOP_H

#include "delimited/choice.h"
#include "delimited/heading.h"

struct table_top {
	struct dialect dialect;
	uint64_t first_line;  /* of the heading, if one is to be read, or else of the data */
	enum heading heading; /* what the first row from there may be */
	size_t heading_cells; /* 0 if there is no heading */
	size_t indexes[2];    /* of the two columns */
};

/* Looks at the start of the input, and consumes nothing. */
bool table_top_examine(struct table_top *top, const struct decoder *decoder,
                       const struct table_choice *choice);

#endif
