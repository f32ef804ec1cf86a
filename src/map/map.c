#include "map/map.h"

#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"
#include "map/tuning.h"

struct gather_pass {
	uint32_t *out;
	const uint32_t *table, *in;
	uint64_t table_size; /* where the table may be shorter than the values that index it */
};

void
map_new(struct map *map, uint64_t n)
{
	map->next = memory_get(n, sizeof *map->next);
	map->n = n;
}

/* Makes the points from `first` on fixed. */
static void
fix_from(struct map *map, uint64_t first)
{
	for (uint64_t x = first; x < map->n; x++)
		map->next[x] = (uint32_t)x;
}

void
map_assign(struct map *copy, const struct map *map)
{
	if (map->n > 0)
		memcpy(copy->next, map->next, (size_t)map->n * sizeof *map->next);
	fix_from(copy, map->n);
}

void
map_copy(struct map *copy, const struct map *map)
{
	map_new(copy, map->n);
	map_assign(copy, map);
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
	fix_from(map, 0);
}

void
map_pad(struct map *map, uint64_t n)
{
	const uint64_t had = map->n;
	uint32_t *const next = memory_grow(map->next, n, sizeof *next);

	*map = (struct map){ max64(had, n), next };
	fix_from(map, had);
}

/* Prefetching gains nothing here: the processor runs far enough ahead of so short a loop. */
static void
gather(void *context, uint64_t begin, uint64_t end)
{
	const struct gather_pass pass = *(const struct gather_pass *)context;

	UNROLLED
	for (uint64_t i = begin; i < end; i++)
		pass.out[i] = pass.table[pass.in[i]];
}

void
map_gather(uint32_t *out, const uint32_t *table, const uint32_t *in, uint64_t count)
{
	meter_start("composing", count);
	threads_pass(count, gather, &(struct gather_pass){ .out = out, .table = table, .in = in });
}

static void
gather_within(void *context, uint64_t begin, uint64_t end)
{
	const struct gather_pass pass = *(const struct gather_pass *)context;

	for (uint64_t i = begin; i < end; i++)
		if (pass.out[i] < pass.table_size)
			pass.out[i] = pass.table[pass.out[i]];
}

/* Past the end of a smaller `first`, the product is `second`, so it is finished there. */
void
map_multiply(struct map *first, struct map *second)
{
	if (first->n > second->n) {
		meter_start("composing", first->n);
		threads_pass(first->n, gather_within,
		             &(struct gather_pass){ first->next, second->next, NULL, second->n });
	} else {
		map_gather(first->next, second->next, first->next, first->n);
	}
	if (first->n >= second->n) {
		map_free(second);
		return;
	}
	if (first->n > 0)
		memcpy(second->next, first->next, (size_t)first->n * sizeof *first->next);
	map_replace(first, second);
}

static void
scatter(void *context, uint64_t begin, uint64_t end)
{
	const struct gather_pass pass = *(const struct gather_pass *)context;

	for (uint64_t x = begin; x < end; x++) {
		prefetch(pass.out + pass.in[ahead_of(x, end)]);
		pass.out[pass.in[x]] = pass.table ? pass.table[x] : (uint32_t)x;
	}
}

void
map_scatter(uint32_t *out, const uint32_t *at, const uint32_t *values, uint64_t count)
{
	meter_start("inverting", count);
	threads_pass(count, scatter,
	             &(struct gather_pass){ .out = out, .table = values, .in = at });
}

void
map_invert(struct map *map)
{
	struct map inverse;

	map_new(&inverse, map->n);
	map_scatter(inverse.next, map->next, NULL, map->n);
	map_replace(map, &inverse);
}

uint64_t
sparse_map_size(const struct sparse_map *sparse)
{
	uint64_t size = sparse->points ? 0 : sparse->map.n;

	for (uint64_t i = 0; sparse->points && i < sparse->map.n; i++)
		size = max64(size, (uint64_t)sparse->points[i] + 1);
	return size;
}

struct map
map_from_sparse(struct sparse_map *sparse)
{
	struct map map = { 0 };

	if (!sparse->points)
		return sparse->map;
	map_pad(&map, sparse_map_size(sparse));
	map_scatter(map.next, sparse->points, sparse->map.next, sparse->map.n);
	map_free(&sparse->map);
	memory_free(sparse->points);
	return map;
}
