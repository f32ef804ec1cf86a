/*
 * A map laid out on a line, so that any number of steps is a few additions.
 *
 * Its nodes may be points, or pieces that stand for several points each. Every point gets an
 * address, and the addresses fall into chains, along which a step adds one. A chain is a whole
 * cycle, or a stretch of tail whose last point leads into another chain. Tails are cut so that any
 * point is at most log2(nodes) chains from its cycle. pieces.h has a worked example.
 */
#ifndef MAP_LAYOUT_H
#define MAP_LAYOUT_H

#include "base/report.h"

/*
 * The bytes that layout_new() takes for each node. The most is for a map in which each node is a
 * chain of its own, as in the identity.
 */
enum { LAYOUT_LEAST_BYTES = 28, LAYOUT_MOST_BYTES = 71 };

/* Where a point lies in a layout. */
struct spot {
	uint32_t chain, address;
};

struct chain {
	uint32_t first, last;           /* addresses */
	uint32_t first_slot, last_slot; /* its nodes, as indexes into nodes[] */
	struct spot exit;               /* the successor of its last point */
	struct spot entry;              /* where it reaches a cycle */
	uint32_t tail;                  /* steps from its last point to there; 0 for a cycle */
};

struct layout {
	struct spot *spots;  /* of each node's first point */
	uint32_t *nodes;     /* in order of address */
	uint32_t *addresses; /* of nodes[slot]; NULL when nodes are points, for then it is `slot` */
	struct chain *chains; /* cycles first, by rising least node, each starting at that node */
	uint64_t chain_count, cycle_count;
};

/* Node v has lengths[v] >= 1 points (1 if `lengths` is NULL), at most 2^32 in all, then next[v]. */
void layout_new(struct layout *layout, const uint32_t *next, const uint32_t *lengths,
                uint64_t count);
void layout_free(struct layout *layout);

static inline uint64_t
chain_length(const struct chain *chain)
{
	return (uint64_t)chain->last - chain->first + 1;
}

/* The cycle on which a spot ends, as an index into chains[]. */
static inline uint32_t
layout_cycle(const struct layout *layout, struct spot spot)
{
	return layout->chains[spot.chain].entry.chain;
}

/* Steps from a spot to its cycle. */
static inline uint32_t
layout_tail(const struct layout *layout, struct spot spot)
{
	const struct chain *const chain = &layout->chains[spot.chain];

	return chain->tail ? chain->tail + (chain->last - spot.address) : 0;
}

struct spot layout_advance(const struct layout *layout, struct spot spot, uint64_t steps);

/* The least number of steps from one spot to another. False if there is none. */
bool layout_distance(const struct layout *layout, struct spot from, struct spot to,
                     uint64_t *steps);

/*
 * Where the walks from two spots meet, and the steps of each. False if they never do. Of the spots
 * that both reach, it takes the one with the least greater distance, then the least lesser one,
 * then the one that the first walks further to.
 */
bool layout_meet(const struct layout *layout, const struct spot from[2], struct spot *meeting,
                 uint64_t steps[2]);

/* The slot of the node that holds a spot. */
uint32_t layout_slot(const struct layout *layout, struct spot spot);

#endif
