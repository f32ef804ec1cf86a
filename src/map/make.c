#include "map/make.h"

#include "base/machine.h"
#include "base/meter.h"

/* Draws that are made, and their places prefetched, before any is used. */
enum { BLOCK = 256 };

void
make_identity(struct maker *maker, uint64_t first, uint32_t *successors, size_t count)
{
	(void)maker;
	for (size_t i = 0; i < count; i++)
		successors[i] = (uint32_t)(first + i);
}

void
make_rotation(struct maker *maker, uint64_t first, uint32_t *successors, size_t count)
{
	for (size_t i = 0; i < count; i++)
		successors[i] = first + i + 1 < maker->n ? (uint32_t)(first + i + 1) : 0;
}

void
make_reversal(struct maker *maker, uint64_t first, uint32_t *successors, size_t count)
{
	for (size_t i = 0; i < count; i++)
		successors[i] = (uint32_t)(maker->n - 1 - first - i);
}

void
make_random_map(struct maker *maker, uint64_t first, uint32_t *successors, size_t count)
{
	(void)first;
	for (size_t i = 0; i < count; i++)
		successors[i] = random_below(&maker->random, maker->n);
}

/*
 * Fisher and Yates's shuffle, from the inside out: each new point x is put into a cycle just after
 * a point drawn from 0 to x, or into one of its own if that is x. Never drawing x leaves one cycle.
 */
static void
shuffle(struct maker *maker, bool may_draw_itself, struct map *map)
{
	map_new(map, maker->n);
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
}

void
make_shuffle(struct maker *maker, struct map *map)
{
	shuffle(maker, true, map);
}

void
make_cycle(struct maker *maker, struct map *map)
{
	shuffle(maker, false, map);
}
