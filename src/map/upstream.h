/*
 * What lies upstream of each point: the points that lead to it, itself included. In a forest that
 * is its subtree, and on a cycle it is the whole basin. All of this takes linear time on any map.
 */
#ifndef MAP_UPSTREAM_H
#define MAP_UPSTREAM_H

#include "base/wide.h"
#include "map/map.h"

/* Start it zeroed but for the map. */
struct upstream {
	const struct map *map;
	/* The points of tails, each before its successor; then each cycle's, in its own order. */
	uint32_t *order;
	uint64_t tail_count;
};

void upstream_free(struct upstream *upstream);

/* Finds the order, unless it is known. */
void upstream_find_order(struct upstream *upstream);

/* The same, and returns a new array with an item for each point. */
void *upstream_start_pass(struct upstream *upstream, size_t item_size);

/* Where the cycle that starts at index `first` of the order ends. */
uint64_t upstream_cycle_end(const struct upstream *upstream, uint64_t first);

/* Each of these returns a new array with an item for each point. */

/* How many other points have it as their successor. */
uint32_t *upstream_children(const struct map *map);

/* How many other points are upstream. */
uint32_t *upstream_counts(struct upstream *upstream);

/* The most steps to it from a point of a tail, through no other point of a cycle. */
uint32_t *upstream_heights(struct upstream *upstream);

/* The sum of the weights upstream. */
struct wide *upstream_sums(struct upstream *upstream, const struct wide *weights);

/* The sum of the weights that its walk leaves behind on the way to a cycle. */
struct wide *upstream_tail_sums(struct upstream *upstream, const struct wide *weights);

/* Replaces the map by a list of the points upstream of one, by distance and then in order. */
void upstream_list(struct map *map, uint32_t point);

#endif
