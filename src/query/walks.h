/* Questions about where a map leads from one point. */
#ifndef QUERY_WALKS_H
#define QUERY_WALKS_H

#include "query/weights.h"

/* A map as its user knows it. Its labels are prepared. */
struct query_map {
	struct map map;
	struct record record;
	struct weights weights; /* if there are any, a destination comes with a sum */
};

/* The orbit of a point, up to just before its first repeat. */
void walks_orbit(const struct query_map *subject, uint32_t x, struct output *out);

/* Where so many steps from a point lead. With weights, the steps are 0 to 2^64 - 1. */
bool walks_destination(struct query_map *subject, uint32_t x, const struct numeral *steps,
                       struct output *out);

/* The points that lead to a point, nearest first. It overwrites the map with them. */
void walks_upstream(struct query_map *subject, uint32_t x, struct output *out);

/* Prints a walk's end and any sum, as a line. */
void walks_print(struct query_map *subject, const struct walk_sum *walk, struct output *out);

/* Fails, since a negative number of steps was asked of a point of a tail. */
bool walks_refuse_backwards(const struct query_map *subject, uint32_t x, uint64_t line,
                            struct report *report);

#endif
