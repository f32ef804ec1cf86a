/* A list of lists is read as a record each. These are the other things that it may be. */
#ifndef FOREIGN_NESTING_H
#define FOREIGN_NESTING_H

#include "foreign/source.h"

struct nesting {
	uint64_t first; /* the record that is its first item */
	bool spaced;    /* a space follows its opening bracket, as GAP prints */
};

/*
 * Looks over a list whose items have just been read. A column, such as [[2],[0],[1]], becomes one
 * record. With `guessed`, items that could be the pairs or cycles of one map raise a doubt;
 * `tuples` of them are cycles that are spaced as Python prints.
 */
bool nesting_finish(struct source *source, struct nesting nesting, bool guessed, uint64_t tuples);

#endif
