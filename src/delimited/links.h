/* The rows of a table as pairs of numbers, with the names numbered in order of first mention. */
#ifndef DELIMITED_LINKS_H
#define DELIMITED_LINKS_H

#include "delimited/columns.h"
#include "text/names.h"

struct links {
	struct names names;
	uint64_t count;
	uint32_t *ends;  /* row i links ends[2i] to ends[2i + 1]; a root links to itself */
	uint32_t *lines; /* of each row, modulo 2^32 */
	/* A set: the rows that have no separator, but hold what might have been meant for one. */
	uint64_t *unparted;
	enum heading heading; /* what the first row may be */
};

/* Reads the whole input. The links must be freed even if it fails. */
bool links_read(struct links *links, struct decoder *decoder, const struct table_choice *choice);
void links_free(struct links *links);

/* The line of a row. It takes time in proportion to `row`. */
uint64_t links_line(const struct links *links, uint64_t row);

#endif
