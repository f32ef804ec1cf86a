#include "map/make.h"

#include "base/machine.h"
#include "base/meter.h"

/* Draws that are made, and their places prefetched, before any is used. */
enum { BLOCK = 256 };

void
make_block(struct maker *maker, uint64_t first, uint32_t *successors, size_t count)
{
	const uint64_t n = maker->n;

	for (size_t i = 0; i < count; i++) {
		const uint64_t x = first + i;

		if (maker->kind == KIND_MAP)
			successors[i] = random_below(&maker->random, n);
		else if (maker->kind == KIND_ROTATE)
			successors[i] = x + 1 < n ? (uint32_t)(x + 1) : 0;
		else
			successors[i] = (uint32_t)(maker->kind == KIND_REVERSE ? n - 1 - x : x);
	}
}

/*
 * Fisher and Yates's shuffle, from the inside out: each new point x is put into a cycle just after
 * a point drawn from 0 to x, or into one of its own if that is x. Never drawing x leaves one cycle.
 */
bool
make_whole(struct maker *maker, struct map *map, struct report *report)
{
	const bool may_draw_itself = maker->kind == KIND_SHUFFLE;

	if (!map_new(map, maker->n, report))
		return false;
	for (uint64_t first = 1; first < map->n; first += BLOCK) {
		const size_t count = min_size(map->n - first, BLOCK);
		uint32_t drawn[BLOCK];

		for (size_t i = 0; i < count; i++) {
			drawn[i] = random_below(&maker->random, first + i + may_draw_itself);
			prefetch(map->next + drawn[i]);
		}
		for (size_t i = 0; i < count; i++) {
			map->next[first + i] = map->next[drawn[i]];
			map->next[drawn[i]] = (uint32_t)(first + i);
		}
		meter_add(count);
	}
	return true;
}
