/* Some points of a hierarchy, in depth-first order, and the forms in which they are printed. */
#ifndef HIERARCHY_WALK_H
#define HIERARCHY_WALK_H

#include "hierarchy/hierarchy.h"

/* Set the first two, and zero the rest. */
struct walk {
	struct hierarchy *hierarchy;
	uint64_t most_depth;     /* below a top point, which is one whose parent is not chosen */
	uint64_t *below, *above; /* sets of points that are chosen with all below or above them;
	                            NULL chooses all */

	/* What walk_find() adds. */
	uint32_t *points;
	uint32_t *depths; /* for each point that is chosen: the steps to its top */
	uint64_t count;
	struct span *labels; /* for each point, or NULL */
};

/* Chooses a point by name, with all above it or all below. Fails with an error of `line`. */
bool walk_choose(struct walk *walk, struct span name, bool above, uint64_t line);

/* Chooses each line of the input, with all above it. */
bool walk_choose_lines(struct walk *walk, struct input *in);

void walk_find(struct walk *walk);

static inline bool
walk_has(const struct walk *walk, uint32_t point)
{
	return walk->depths[point] != NO_POINT && walk->depths[point] <= walk->most_depth;
}

/* The forms: walk_print.c. Those that fail have printed nothing. */

/* The heading, and then the points' rows as they were. */
void walk_print_rows(const struct walk *walk, struct output *out);

bool walk_print_tree(const struct walk *walk, struct output *out);
bool walk_print_json(const struct walk *walk, struct output *out);

/* `lengths` is the column of the branches' lengths, or NULL. */
bool walk_print_newick(const struct walk *walk, const struct column *lengths, struct output *out);

#endif
