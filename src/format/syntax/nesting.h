/* A list of lists is read as a record each. These are the other things that it may be. */
#ifndef FORMAT_SYNTAX_NESTING_H
#define FORMAT_SYNTAX_NESTING_H

#include "format/load/source.h"

struct nesting {
	uint64_t first; /* the record that is its first item, counted through the whole file */
	bool spaced;    /* a space follows its opening bracket, as GAP prints */
};

/* Whether the items so far show that each item is a record, whatever follows. */
bool nesting_is_records(const struct source *source, const struct nesting *nesting);

/*
 * Looks over a list whose items have just been read. A column, such as [[2],[0],[1]], becomes one
 * record. With `guessed`, items that could be the pairs or cycles of one map raise an ambiguity;
 * `tuples` of them are cycles that are spaced as Python prints.
 */
void nesting_finish(struct source *source, struct nesting nesting, bool guessed, uint64_t tuples);

#endif
