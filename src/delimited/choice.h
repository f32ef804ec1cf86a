/* What the user has said of a table. */
#ifndef DELIMITED_CHOICE_H
#define DELIMITED_CHOICE_H

#include "text/span.h"

/* Zeroed but for the first two, it says nothing. */
struct table_choice {
	const char *option;    /* the one that picks columns, for messages: "-c" */
	const char *advice;    /* ends the error for rows that nothing separates */
	const char *separator; /* or NULL */
	bool hash_rows;        /* names may start with '#', even in the first row */
	bool picked;
	struct span headings[2]; /* of the picked columns; empty for one picked by its index */
	size_t indexes[2];
	bool counted;
	uint64_t skipped; /* lines that are not data, if they are counted */
};

/* Picks columns by a text such as `1,3` or `id,parent`, which must outlive it. False if malformed.
 */
bool table_choice_pick(struct table_choice *choice, const char *text);

#endif
