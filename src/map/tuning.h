/* The thresholds of map/. None changes a result, so tests move them to reach every path. */
#ifndef MAP_TUNING_H
#define MAP_TUNING_H

#include "base/machine.h"

enum {
	/* How far a pass prefetches, and how many walks a thread keeps going. */
	AHEAD = 48,
	WALKERS = 32,
};

extern struct tuning {
	uint64_t small;        /* a map of fewer points is left to small.c */
	uint64_t most_steps;   /* exponents up to this are done by stepping */
	uint64_t leaf_spacing; /* with over one leaf in so many points, a map is shrunk first */
	uint64_t cached;       /* so many successors fit in the cache, and need no walkers */
	unsigned sample_bits;  /* one point in 2^sample_bits is drawn as a sample */
	uint64_t sample_seed;  /* for drawing them; 0 for a fresh seed each time */
	uint64_t chunk;        /* points that a walker reserves at a time */
	uint64_t short_cycle;  /* the longest cycle that a seeker records on its way */
	uint64_t merged;       /* power_merge.c is tried on maps of so many points, or more */
	uint64_t short_tail;   /* and goes on if a point's tail is longer than this */
	uint64_t block;        /* points that it walks from at once */
} tuning;

/* The index to prefetch for, in a pass that is at i and stops before `end`. */
static inline uint64_t
ahead_of(uint64_t i, uint64_t end)
{
	return min64(i + AHEAD, end - 1);
}

#endif
