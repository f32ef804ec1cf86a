#include "map/tuning.h"

#include "map/small.h"

struct tuning tuning = {
	.small = SMALL_POINTS + 1,
	/* Walking costs about what three gathers do. */
	.most_steps = 4,
	/*
	 * A leaf costs the serial layout about the time that 24 points cost a round of shrinking.
	 * It costs up to 180 bytes too, and at one leaf in 32 that stays under 6 bytes a point.
	 */
	.leaf_spacing = 32,
	.cached = 1 << 17,
	.sample_bits = 8,
	/* An odd number of cache lines, so that the walkers' chunks do not share cache sets. */
	.chunk = 4096 + 16,
	/* Over 49 in 50 longer cycles hold a sample, and so are not left to short_cycles.c. */
	.short_cycle = 1024 + 15,
	/* A smaller map stays in the cache, where shrinking is as fast. */
	.merged = 1 << 22,
	.short_tail = 32,
	.block = 256,
};
