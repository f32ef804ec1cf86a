/* The shape of a map: its cycles, and the tails that lead to them. */
#ifndef MAP_SHAPE_H
#define MAP_SHAPE_H

#include "base/memory_limit.h"
#include "map/image.h"

enum detail {
	SHAPE_SUMMARY,
	SHAPE_CYCLES, /* and the list of cycles */
	SHAPE_PLACES, /* and the place of each point, but no cycle's tail or basin */
};

struct tally {
	uint64_t length, count;
};

struct cycle {
	uint32_t root; /* its least point */
	uint32_t tail; /* the longest that leads to it */
	uint64_t length, basin;
};

struct place {
	uint32_t cycle; /* an index into the list */
	uint32_t tail;
};

struct shape {
	uint64_t points, image, fixed, cyclic;
	uint64_t longest_cycle, longest_tail;
	uint64_t cycle_count, length_count;
	struct tally *type;   /* by rising length */
	struct cycle *cycles; /* by rising root; NULL in a summary */
	struct place *places; /* of each point; sure to be there only under SHAPE_PLACES */
};

/* The bytes a point that SHAPE_PLACES takes. A listed cycle takes 24, and each point may be one. */
enum { PLACES_LEAST_BYTES = 12, PLACES_MOST_BYTES = 45 };

/* The memory that shape_find() takes, the map included. */
struct memory_cost shape_cost(enum detail detail);

/* Works in the map, and frees it. A permutation's summary takes under a byte a point more. */
void shape_find(struct shape *shape, struct map *map, enum detail detail);
void shape_free(struct shape *shape);

/*
 * shape_find()'s last step, on a map with few leaves, which it spoils. Sets all but `points` and
 * `image`. It lists cycles from SHAPE_CYCLES on, and fills in shape->places if that is not NULL.
 */
void shape_by_walking(struct shape *shape, struct map *map, struct image *image,
                      enum detail detail);

/* How many cycles there are of each length: tally.c. */

/* Puts tallies in order of length. */
void tallies_sort(struct tally *tallies, uint64_t count);

/*
 * shape->type holds `count` tallies in order of length, with empty ones anywhere among them. This
 * merges equal lengths, drops the empty, and sets the shape's counts and its longest cycle.
 */
void tallies_sum_up(struct shape *shape, uint64_t count);

#endif
