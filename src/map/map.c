#include "map/map.h"

#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"
#include "map/tuning.h"

struct pass {
	uint32_t *out;
	const uint32_t *table, *in;
};

bool
map_new(struct map *map, uint64_t n, struct report *report)
{
	map->next = memory_get(n, sizeof *map->next, report);
	map->n = map->next ? n : 0;
	return map->next != NULL;
}

bool
map_copy(struct map *copy, const struct map *map, struct report *report)
{
	if (!map_new(copy, map->n, report))
		return false;
	memcpy(copy->next, map->next, (size_t)map->n * sizeof *map->next);
	return true;
}

void
map_free(struct map *map)
{
	memory_free(map->next);
	*map = (struct map){ 0 };
}

void
map_replace(struct map *map, struct map *other)
{
	map_free(map);
	*map = *other;
	*other = (struct map){ 0 };
}

void
map_make_identity(struct map *map)
{
	for (uint64_t x = 0; x < map->n; x++)
		map->next[x] = (uint32_t)x;
}

/* Prefetching gains nothing here: the processor runs far enough ahead of so short a loop. */
static void
gather(void *context, uint64_t begin, uint64_t end)
{
	const struct pass pass = *(const struct pass *)context;

	UNROLLED
	for (uint64_t i = begin; i < end; i++)
		pass.out[i] = pass.table[pass.in[i]];
}

void
map_gather(uint32_t *out, const uint32_t *table, const uint32_t *in, uint64_t count)
{
	meter_start("composing", count);
	threads_pass(count, gather, &(struct pass){ out, table, in });
}

static bool
pad(struct map *map, uint64_t n, struct report *report)
{
	struct map padded;

	if (map->n >= n)
		return true;
	if (!map_new(&padded, n, report))
		return false;
	for (uint64_t x = 0; x < n; x++)
		padded.next[x] = x < map->n ? map->next[x] : (uint32_t)x;
	map_replace(map, &padded);
	return true;
}

bool
map_multiply(struct map *first, struct map *second, struct report *report)
{
	if (first->n == 0) {
		map_replace(first, second);
		return true;
	}
	const bool padded = pad(first, second->n, report) && pad(second, first->n, report);

	if (padded)
		map_gather(first->next, second->next, first->next, first->n);
	map_free(second);
	return padded;
}

static void
scatter(void *context, uint64_t begin, uint64_t end)
{
	const struct pass pass = *(const struct pass *)context;

	for (uint64_t x = begin; x < end; x++) {
		prefetch(pass.out + pass.in[ahead_of(x, end)]);
		pass.out[pass.in[x]] = (uint32_t)x;
	}
}

bool
map_invert(struct map *map, struct report *report)
{
	struct map inverse;

	if (!map_new(&inverse, map->n, report))
		return false;
	meter_start("inverting", map->n);
	threads_pass(map->n, scatter, &(struct pass){ .out = inverse.next, .in = map->next });
	map_replace(map, &inverse);
	return true;
}
