/*
 * A rung swaps two neighbouring tokens, so it puts at most one pair in order. An insertion sort of
 * the tokens' ends swaps only pairs that are out of order, so its swaps are the fewest possible
 * rungs.
 */
#include "ladder/shortest.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/meter.h"

enum { BLOCK = 1024 };

/* A Fenwick tree: counts[y] is how many successors so far lie between y & (y + 1) and y. */
static bool
count_inversions(const struct map *map, uint64_t *inversions, struct report *report)
{
	uint32_t *const counts = memory_get(map->n, sizeof *counts, report);

	if (!counts)
		return false;
	meter_start("counting rungs", map->n);
	*inversions = 0;
	for (uint64_t x = 0; x < map->n; x++) {
		*inversions += x;
		for (uint64_t end = map->next[x]; end > 0; end &= end - 1)
			*inversions -= counts[end - 1];
		for (uint64_t y = map->next[x]; y < map->n; y |= y + 1)
			counts[y]++;
		meter_tick(x);
	}
	memory_free(counts);
	return true;
}

static void
write_rungs(struct map *map, struct output *out)
{
	uint32_t *const ends = map->next, rungs[BLOCK];
	size_t count = 0;

	for (uint64_t x = 1; x < map->n && !out->failed; x++) {
		const uint32_t end = ends[x];
		uint32_t line = (uint32_t)x;

		for (; line > 0 && ends[line - 1] > end; line--) {
			if (count == BLOCK) {
				output_numbers(out, rungs, count, 0, ' ');
				meter_add(count);
				count = 0;
			}
			rungs[count++] = line;
			ends[line] = ends[line - 1];
		}
		ends[line] = end;
	}
	output_numbers(out, rungs, count, 0, ' ');
	out->at -= count > 0;
	output_byte(out, '\n');
}

bool
ladder_write(struct map *map, uint64_t copies, struct output *out)
{
	uint64_t rungs;

	if (!count_inversions(map, &rungs, out->report))
		return false;
	output_format(out, "%" PRIu64 " %" PRIu64 " %" PRIu64 "\n", map->n, rungs, copies);
	meter_start("writing", rungs);
	write_rungs(map, out);
	return !out->failed;
}
