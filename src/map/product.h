/*
 * The product of many maps of any sizes, in time linear in their points together. Multiplying from
 * left to right would take a pass over a large map for each small one that follows it.
 */
#ifndef MAP_PRODUCT_H
#define MAP_PRODUCT_H

#include "base/memory_limit.h"
#include "map/map.h"

/* For each point of a factor: the factor itself, and at most two more maps of its size. */
extern const struct memory_cost product_cost;

/* Start it zeroed. It is the product of its parts, each at least twice the size of the next. */
struct product {
	struct map parts[34];
	size_t count;

	/* Sparse factors that come after those, and wait until they are worth a pass over a part.
	 */
	struct sparse_map *waiting;
	uint64_t waiting_count, waiting_points;
	uint64_t size; /* that of the map that they make */
};

/* Multiplies by a factor that acts after all before it, and takes the factor's memory. */
void product_add(struct product *product, struct sparse_map *factor);

/*
 * The same for a factor that acts before all of a map. That needs no struct product, since it
 * changes the map only at the factor's own points.
 */
void product_put_before(struct map *product, struct sparse_map *factor);

/* Gives the product, padded to the largest factor, and starts again. */
struct map product_take(struct product *product);

#endif
