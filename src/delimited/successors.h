/* A table of names and their successors, as a map. */
#ifndef DELIMITED_SUCCESSORS_H
#define DELIMITED_SUCCESSORS_H

#include "delimited/links.h"
#include "map/map.h"

/* What to do with a point whose rows give it two successors. */
enum conflict { CONFLICT_REFUSE, CONFLICT_FIRST, CONFLICT_LAST };

struct successor_choice {
	struct table_choice table;
	const char *const *marks; /* successors that mean "none", besides the usual ones */
	size_t mark_count;
	enum conflict conflict;
};

/*
 * Reads the whole input into a new map and new names, which have no index. The points are in the
 * order of their rows; then come the successors that have no row, as roots.
 */
bool successors_read(struct map *map, struct names *names, struct decoder *decoder,
                     const struct successor_choice *choice);

#endif
