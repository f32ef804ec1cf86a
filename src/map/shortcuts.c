#include "map/shortcuts.h"

#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"
#include "map/tuning.h"

/* A stretch may enter a cycle with no station, so it ends after so many blocks' worth of steps. */
enum { LONGEST = 4, BLOCKS_AT_A_TIME = 1024 };

struct stretches {
	struct shortcuts shortcuts;
	const struct map *map;
	const struct wide *weights;
};

static void
walk_stretches(void *context, uint64_t begin, uint64_t end)
{
	const struct stretches job = *(const struct stretches *)context;
	struct shortcut *walkers[WALKERS];
	size_t count = 0;

	while (count > 0 || begin < end) {
		for (; count < WALKERS && begin < end; begin++) {
			walkers[count] = &job.shortcuts.each[begin];
			walkers[count]->end = (uint32_t)station_of(&job.shortcuts, begin);
			count += walkers[count]->end < job.map->n;
		}
		for (size_t i = 0; i < count; i++) {
			struct shortcut *const walker = walkers[i];

			if (job.weights)
				walker->sum = wide_add(walker->sum, job.weights[walker->end]);
			walker->end = job.map->next[walker->end];
			prefetch(job.map->next + walker->end);
			if (job.weights)
				prefetch(job.weights + walker->end);
			if (++walker->steps >> job.shortcuts.block_bits == LONGEST ||
			    shortcut_from(&job.shortcuts, walker->end))
				walkers[i] = walkers[--count];
		}
	}
}

void
shortcuts_find(struct shortcuts *shortcuts, const struct map *map, const struct wide *weights,
               uint32_t start)
{
	const uint64_t blocks = ((map->n - 1) >> tuning.sample_bits) + 1;

	*shortcuts = (struct shortcuts){ memory_get(blocks, sizeof *shortcuts->each),
		                         tuning.sample_bits, start };
	meter_start("walking", blocks);
	threads_share(threads_for(map->n), share_of(blocks, BLOCKS_AT_A_TIME), walk_stretches,
	              &(struct stretches){ *shortcuts, map, weights });
}

void
shortcuts_free(struct shortcuts *shortcuts)
{
	memory_free(shortcuts->each);
}
