#include "map/tuning.h"

struct tuning tuning = {
	/* Walking costs about what three gathers do. */
	.most_steps = 4,
	/* A leaf costs the serial layout about what 24 points cost a round of shrinking. */
	.leaf_spacing = 24,
	.cached = 1 << 17,
	.sample_bits = 8,
	/* An odd number of cache lines, so that the walkers' chunks do not share cache sets. */
	.chunk = 4096 + 16,
	/* One cycle in 60 of this length holds no sample. */
	.short_cycle = 1024 + 15,
};
