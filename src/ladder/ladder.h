/*
 * Reading a ladder: `N M D`, then M rungs from the top down; or a picture, which is alone in its
 * input. Rung a joins lines a and a + 1.
 */
#ifndef LADDER_LADDER_H
#define LADDER_LADDER_H

#include "ladder/picture.h"
#include "map/map.h"
#include "text/contest.h"

struct ladder {
	uint64_t lines, rungs, copies;
	struct report *report;
	struct contest *contest;
	struct picture picture; /* it has no lines unless the ladder is one */

	/* The rungs last read. The one past the last may be loaded, though it means nothing. */
	const uint64_t *batch;
	size_t count;
};

/* Reads the header, or all of a picture. Call ladder_free() whatever comes of it. */
bool ladder_start(struct ladder *ladder, struct contest *contest);
void ladder_free(struct ladder *ladder);

/* Reads the next rungs, each checked, into the batch, which is empty after the last. */
bool ladder_next(struct ladder *ladder);

/* Reads all the rungs, and makes the permutation of one copy. Takes 8 bytes a line. */
bool ladder_map(struct ladder *ladder, struct map *map);

#endif
