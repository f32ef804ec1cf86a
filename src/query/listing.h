/* Tables that have a row for each point of a map, or for each cycle. */
#ifndef QUERY_LISTING_H
#define QUERY_LISTING_H

#include "query/shape_print.h"
#include "query/weights.h"

struct listing {
	bool of_cycles;
	size_t columns[KEYS_MOST], count; /* indexes among the names below */
};

/* Each gives the name of a column, or NULL past the last. */
const char *listing_point_column(size_t index);
const char *listing_cycle_column(size_t index);

/* Whether any column is a sum of weights. */
bool listing_has_sums(const struct listing *listing);

/* Whether a column of varying width, `members`, has another after it. */
bool listing_is_ragged(const struct listing *listing);

/* The memory that it takes, the map and any weights included. */
struct memory_cost listing_cost(const struct listing *listing);

/* Prints the rows of record `number`, and frees the map. Only what the columns need is computed. */
bool listing_print(const struct listing *listing, const struct record *record, uint64_t number,
                   struct map *map, struct weights *weights, struct output *out);

#endif
