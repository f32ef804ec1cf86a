/* Settings that force each strategy and path of map/ on small maps. */
#ifndef TESTS_SETTINGS_H
#define TESTS_SETTINGS_H

#include "../common/support.h"
#include "base/cpu.h"
#include "base/threads.h"
#include "map/tuning.h"

enum setting_name {
	AS_SHIPPED,
	STEPPING,
	SHRINKING,
	WALKING_CACHED,
	WALKING_ALL_STATIONS,
	MERGING,
	WALKING_FEW_STATIONS, /* the last that maps of a few points need */
	SHRINKING_UNCACHED,
	WALKING_SOME_STATIONS,
	WALKING_LONG_CYCLES,
	SHRINKING_THEN_WALKING,
	SETTING_COUNT,
};

/* Returns the setting's name. */
static inline const char *
use_tuning(enum setting_name setting)
{
	static const struct {
		const char *name;
		uint64_t most_steps, leaf_spacing, cached;
		unsigned sample_bits;
		uint64_t chunk, short_cycle;
	} settings[SETTING_COUNT] = {
		[AS_SHIPPED] = { "as shipped", 0, 0, 0, 0, 0, 0 },
		[STEPPING] = { "stepping", 40, 24, 1 << 17, 8, 4112, 4096 },
		[SHRINKING] = { "shrinking", 0, 1 << 30, 1 << 17, 8, 4112, 4096 },
		[WALKING_CACHED] = { "walking in the cache", 0, 0, 1 << 17, 8, 4112, 3 },
		[WALKING_ALL_STATIONS] = { "walking, all stations", 0, 0, 0, 0, 1, 4096 },
		[MERGING] = { "merging", 0, 24, 1 << 17, 8, 4112, 4096 },
		[WALKING_FEW_STATIONS] = { "walking, no samples", 0, 0, 0, 20, 2, 2 },
		[SHRINKING_UNCACHED] = { "shrinking past the cache", 0, 1 << 30, 0, 3, 5, 4 },
		[WALKING_SOME_STATIONS] = { "walking, many samples", 0, 0, 0, 2, 3, 8 },
		[WALKING_LONG_CYCLES] = { "walking, few samples", 0, 0, 0, 9, 4112, 4096 },
		[SHRINKING_THEN_WALKING] = { "shrinking, then walking", 2, 5, 100, 5, 7, 16 },
	};
	static struct tuning shipped;

	if (!shipped.chunk)
		shipped = tuning;
	tuning = shipped;
	tuning.sample_seed = 1; /* so that a failure can be had again */
	if (setting != AS_SHIPPED) {
		tuning.small = 0;
		tuning.most_steps = settings[setting].most_steps;
		tuning.leaf_spacing = settings[setting].leaf_spacing;
		tuning.cached = settings[setting].cached;
		tuning.sample_bits = settings[setting].sample_bits;
		tuning.chunk = settings[setting].chunk;
		tuning.short_cycle = settings[setting].short_cycle;
	}
	if (setting == MERGING) {
		tuning.merged = 1;
		tuning.short_tail = 0;
		tuning.block = 2;
	}
	return settings[setting].name;
}

/* A pass over twice `grain` points or more is shared. */
static inline void
use_threads(unsigned threads, uint64_t grain)
{
	threads_settings.most = threads;
	threads_settings.grain = grain;
}

#endif
