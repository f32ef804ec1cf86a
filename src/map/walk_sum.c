#include "map/walk_sum.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/modular.h"
#include "base/random.h"
#include "base/threads.h"
#include "base/wide.h"
#include "map/map.h"
#include "map/tuning.h"

/*
 * Shortcuts for one long walk. A single walker waits for memory at every step, so the stretches
 * between stations are all walked beforehand, many at a time. Each block of points has one station.
 */

/* From a station to the next one; or to any point, if no station came soon. */
struct shortcut {
	uint32_t end, steps;
	struct wide sum;
};

struct shortcuts {
	struct shortcut *each; /* of each block */
	unsigned block_bits;
	uint32_t start; /* it is a station, so that a walk notices its return */
};

/* It may lie past the last point. */
static inline uint64_t
station_of(const struct shortcuts *shortcuts, uint64_t block)
{
	const unsigned bits = shortcuts->block_bits;
	const uint64_t mixed = random_mix(block ^ shortcuts->start >> bits) ^ shortcuts->start;

	return block << bits | (mixed & ((UINT64_C(1) << bits) - 1));
}

/* NULL unless x is a station. */
static inline const struct shortcut *
shortcut_from(const struct shortcuts *shortcuts, uint32_t x)
{
	const uint64_t block = x >> shortcuts->block_bits;

	return station_of(shortcuts, block) == x ? &shortcuts->each[block] : NULL;
}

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

/* `weights` may be NULL. */
static void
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

/* A walk of more than one point in so many would take longer than making the shortcuts. */
enum { PLAIN_SHARE = 32 };

struct summing_walk {
	const uint32_t *next;
	const struct wide *weights;
	const struct shortcuts *shortcuts; /* or NULL */
	uint32_t at;
	uint64_t steps;
	struct wide sum;
};

/* Takes a step, or a shortcut if there is one that stays within `most` steps in all. */
static inline void
step(struct summing_walk *walker, uint64_t most)
{
	const struct shortcut *const shortcut =
		walker->shortcuts ? shortcut_from(walker->shortcuts, walker->at) : NULL;

	if (shortcut && shortcut->steps <= most - walker->steps) {
		walker->sum = wide_add(walker->sum, shortcut->sum);
		walker->at = shortcut->end;
		walker->steps += shortcut->steps;
		return;
	}
	if (walker->weights)
		walker->sum = wide_add(walker->sum, walker->weights[walker->at]);
	walker->at = walker->next[walker->at];
	meter_tick(walker->steps++);
}

/* Walks until it has taken `most` steps, or stops at a point for the second time. */
static void
walk_to_repeat(struct summing_walk *walker, uint64_t n, uint64_t most)
{
	uint64_t *const seen = bits_new(n);

	meter_start("walking", 0);
	for (; walker->steps < most && !bits_has(seen, walker->at); step(walker, most))
		bits_add(seen, walker->at);
	memory_free(seen);
}

/*
 * `lead` stops at its first repeat, which is on the cycle. `rear` then goes as far as that by the
 * same steps and shortcuts, so the two differ by whole turns of the cycle.
 */
static bool
finish(struct walk_sum *walk, struct summing_walk lead, struct summing_walk rear,
       const struct numeral *steps, uint64_t most)
{
	*walk = (struct walk_sum){ .end = lead.at, .rest = lead.sum };
	if (lead.steps == most || (steps->negative && lead.at != rear.at))
		return !steps->negative;
	while (rear.at != lead.at)
		step(&rear, most);
	const uint64_t length = lead.steps - rear.steps;

	/* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): `lead` has completed a cycle. */
	walk->laps = (most - rear.steps) / length;
	walk->lap = wide_subtract(lead.sum, rear.sum);
	most = rear.steps +
	       modular_subtract(numeral_modulo(steps, length), rear.steps % length, length);
	while (rear.steps < most)
		step(&rear, most);
	walk->end = rear.at;
	walk->rest = rear.sum;
	return true;
}

bool
walk_sum_find(struct walk_sum *walk, const struct map *map, const struct wide *weights,
              uint32_t start, const struct numeral *steps)
{
	const uint64_t most = numeral_is_natural(steps) ? steps->size : UINT64_MAX;
	const uint64_t plain = most > 4 * (map->n / PLAIN_SHARE) && map->n > tuning.cached
	                               ? map->n / PLAIN_SHARE
	                               : most;
	struct summing_walk rear = { map->next, weights, .at = start }, lead = rear;
	struct shortcuts shortcuts = { 0 };

	walk_to_repeat(&lead, map->n, plain);
	if (lead.steps == plain && plain < most) {
		rear.shortcuts = &shortcuts;
		lead = rear;
		shortcuts_find(&shortcuts, map, weights, start);
		walk_to_repeat(&lead, map->n, most);
	}
	const bool possible = finish(walk, lead, rear, steps, most);

	memory_free(shortcuts.each);
	return possible;
}

/* A chain of tail comes after the chain that it leads into. */
struct wide *
walk_sum_prefixes(const struct layout *layout, const struct wide *weights, uint64_t n)
{
	struct wide *const sums = memory_get(n, sizeof *sums);

	for (uint64_t address = 0; address < n; address++)
		sums[address] = weights[layout->nodes[address]];
	for (uint64_t c = 0; c < layout->chain_count; c++) {
		const struct chain *const chain = &layout->chains[c];
		struct wide sum = chain->tail ? sums[chain->exit.address] : (struct wide){ 0 };

		for (uint64_t address = (uint64_t)chain->last + 1; address-- > chain->first;)
			sums[address] = sum = wide_add(sum, sums[address]);
	}
	return sums;
}

/* The laps are the times that the walk passes from its cycle's last point to its first. */
struct walk_sum
walk_sum_look_up(const struct layout *layout, const struct wide *sums, uint32_t start,
                 uint64_t steps)
{
	const struct spot from = layout->spots[start], to = layout_advance(layout, from, steps);
	struct walk_sum walk = { .end = layout->nodes[to.address] };

	if (!sums)
		return walk;
	const uint32_t tail = layout_tail(layout, from);
	const uint32_t entry = tail ? layout->chains[from.chain].entry.address : from.address;
	const struct chain *const cycle = &layout->chains[layout_cycle(layout, from)];

	walk.rest = wide_subtract(sums[from.address], sums[to.address]);
	walk.lap = sums[cycle->first];
	if (steps >= tail)
		walk.laps = (steps - tail) / chain_length(cycle) + (to.address < entry);
	return walk;
}
