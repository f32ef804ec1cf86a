/* The rounds that take every part to a given element: a discrete logarithm. */
#ifndef LINEAR_DISTANCE_H
#define LINEAR_DISTANCE_H

#include "linear/part.h"

enum distance_outcome {
	DISTANCE_FOUND,
	DISTANCE_NONE,
	DISTANCE_FAR, /* if there is one, it is at least what is given */
};

/* Gives the least n for which x^n is targets[i] in each parts[i]. */
enum distance_outcome distance_find(struct part *parts, uint64_t *const *targets, size_t count,
                                    struct big *n);

#endif
