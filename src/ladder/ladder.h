/* Reading a ladder: `N M D`, then M rungs from the top down. Rung a joins lines a and a + 1. */
#ifndef LADDER_LADDER_H
#define LADDER_LADDER_H

#include "map/map.h"
#include "text/contest.h"

struct ladder {
	uint64_t lines, rungs, copies;
	struct contest contest;
};

/* Reads the header. */
bool ladder_start(struct ladder *ladder, struct lexer *lexer);

/* Reads the next rungs, each checked, into contest.batch, which is empty after the last. */
bool ladder_next(struct ladder *ladder);

/* Reads all the rungs, and makes the permutation of one copy. Takes 8 bytes a line. */
bool ladder_map(struct ladder *ladder, struct map *map);

#endif
