/* What the user has said of a table. */
#ifndef DELIMITED_CHOICE_H
#define DELIMITED_CHOICE_H

#include "text/span.h"

/* Set `option` and `advice`. Any other field may be left zero, for what the user has not said. */
struct table_choice {
	const char *option;    /* the one that picks columns, for messages: "-c" */
	const char *advice;    /* ends the error for rows that nothing separates */
	const char *separator; /* or NULL */
	bool hash_rows;        /* names may start with '#', even in the first row */
	bool picked;
	struct span headings[2]; /* of the picked columns; empty for one picked by its index */
	size_t indexes[2];
	bool counted;     /* the user has said how many lines at the top are not data */
	uint64_t skipped; /* that number */
};

/* Picks columns by a text such as `1,3` or `id,to`, which must outlive it. False if malformed. */
bool table_choice_pick(struct table_choice *choice, const char *text);

#endif
