/*
 * What only a forest has: a map whose cycles are all fixed points, which are its roots. Each
 * function makes a pass or two along the order of upstream.h, and returns a new array with an item
 * for each point.
 */
#ifndef MAP_FOREST_H
#define MAP_FOREST_H

#include "map/upstream.h"

#define NO_POINT UINT32_MAX

/* A value that is less than any other, and is its own negative. */
#define NO_VALUE ((struct wide){ UINT64_C(1) << 63, 0 })

/* The nearest point of a set, at or above it; or NO_POINT. */
uint32_t *forest_nearest(struct upstream *upstream, const uint64_t *set);

/* The leaves of its subtree. */
uint32_t *forest_leaves(struct upstream *upstream);

/* How many points a depth-first walk meets before it. Siblings and roots go in order. `counts` are
 * upstream_counts(). */
uint32_t *forest_ranks(struct upstream *upstream, const uint32_t *counts);

/* This one replaces each value by the greatest in its subtree. */
void forest_raise_to_greatest(struct upstream *upstream, struct wide *values);

#endif
