/*
 * Leaves are listed first, and any other point of a tail once all its children are. One pass along
 * that order then hands each point's total to its successor.
 */
#include "map/upstream.h"

#include "base/memory.h"
#include "base/meter.h"
#include "map/shape.h"
#include "map/tuning.h"

void
upstream_free(struct upstream *upstream)
{
	memory_free(upstream->order);
}

uint32_t *
upstream_children(const struct map *map)
{
	uint32_t *const children = memory_get(map->n, sizeof *children);

	meter_start("counting children", map->n);
	for (uint64_t x = 0; x < map->n; meter_tick(x++))
		children[map->next[x]] += map->next[x] != x;
	return children;
}

/* A fixed point has no child to wait for, but is kept for the cycles. */
void
upstream_find_order(struct upstream *upstream)
{
	const uint32_t *const next = upstream->map->next;
	const uint64_t n = upstream->map->n;
	uint64_t count = 0;

	if (upstream->order)
		return;
	uint32_t *const waiting = upstream_children(upstream->map);
	uint32_t *const order = upstream->order = memory_get(n, sizeof *order);

	meter_start("ordering", n);
	for (uint64_t x = 0; x < n; x++)
		if (waiting[x] == 0 && next[x] != x)
			order[count++] = (uint32_t)x;
	for (uint64_t i = 0; i < count; meter_tick(i++)) {
		const uint32_t successor = next[order[i]];

		prefetch(next + order[ahead_of(i + AHEAD, count)]);
		prefetch(waiting + next[order[ahead_of(i, count)]]);
		if (--waiting[successor] == 0 && next[successor] != successor)
			order[count++] = successor;
	}
	upstream->tail_count = count;
	for (uint64_t x = 0; x < n; x++) {
		if (next[x] == x)
			order[count++] = (uint32_t)x;
		for (uint32_t y = (uint32_t)x; waiting[y] > 0; y = next[y]) {
			waiting[y] = 0;
			order[count] = y;
			meter_tick(count++);
		}
	}
	memory_free(waiting);
}

void *
upstream_start_pass(struct upstream *upstream, size_t item_size)
{
	upstream_find_order(upstream);
	meter_start("summing", upstream->tail_count);
	return memory_get(upstream->map->n, item_size);
}

uint64_t
upstream_cycle_end(const struct upstream *upstream, uint64_t first)
{
	uint64_t last = first;

	while (upstream->map->next[upstream->order[last]] != upstream->order[first])
		last++;
	return last + 1;
}

uint32_t *
upstream_counts(struct upstream *upstream)
{
	uint32_t *const counts = upstream_start_pass(upstream, sizeof *counts);
	const uint32_t *const order = upstream->order;
	uint64_t i = 0;

	for (; i < upstream->tail_count; meter_tick(i++))
		counts[upstream->map->next[order[i]]] += counts[order[i]] + 1;
	while (i < upstream->map->n) {
		const uint64_t end = upstream_cycle_end(upstream, i);
		uint32_t total = (uint32_t)(end - i - 1);

		for (uint64_t j = i; j < end; j++)
			total += counts[order[j]];
		for (; i < end; i++)
			counts[order[i]] = total;
	}
	return counts;
}

uint32_t *
upstream_heights(struct upstream *upstream)
{
	uint32_t *const heights = upstream_start_pass(upstream, sizeof *heights);

	for (uint64_t i = 0; i < upstream->tail_count; meter_tick(i++)) {
		const uint32_t x = upstream->order[i], successor = upstream->map->next[x];

		heights[successor] = (uint32_t)max64(heights[successor], heights[x] + 1);
	}
	return heights;
}

struct wide *
upstream_sums(struct upstream *upstream, const struct wide *weights)
{
	struct wide *const sums = upstream_start_pass(upstream, sizeof *sums);
	const uint32_t *const order = upstream->order, *const next = upstream->map->next;
	uint64_t i = 0;

	memcpy(sums, weights, (size_t)upstream->map->n * sizeof *sums);
	for (; i < upstream->tail_count; meter_tick(i++)) {
		const uint32_t far = order[ahead_of(i + AHEAD, upstream->tail_count)];

		prefetch(next + far);
		prefetch(sums + far);
		prefetch(sums + next[order[ahead_of(i, upstream->tail_count)]]);
		sums[next[order[i]]] = wide_add(sums[next[order[i]]], sums[order[i]]);
	}
	while (i < upstream->map->n) {
		const uint64_t end = upstream_cycle_end(upstream, i);
		struct wide total = { 0 };

		for (uint64_t j = i; j < end; j++)
			total = wide_add(total, sums[order[j]]);
		for (; i < end; i++)
			sums[order[i]] = total;
	}
	return sums;
}

struct wide *
upstream_tail_sums(struct upstream *upstream, const struct wide *weights)
{
	struct wide *const sums = upstream_start_pass(upstream, sizeof *sums);

	for (uint64_t i = upstream->tail_count; i-- > 0; meter_tick(i)) {
		const uint32_t x = upstream->order[i];

		sums[x] = wide_add(weights[x], sums[upstream->map->next[x]]);
	}
	return sums;
}

/* Once the point is made fixed, those upstream are its basin, and are sorted by their tails. */
void
upstream_list(struct map *map, uint32_t point)
{
	struct shape shape;

	map->next[point] = point;
	shape_find(&shape, map, SHAPE_PLACES);
	const uint32_t own = shape.places[point].cycle;
	uint64_t *const ends = memory_get(shape.longest_tail + 1, sizeof *ends);

	for (uint64_t x = 0; x < shape.points; x++)
		ends[shape.places[x].tail] += shape.places[x].cycle == own;
	for (uint64_t tail = 0; tail < shape.longest_tail; tail++)
		ends[tail + 1] += ends[tail];
	map_new(map, ends[shape.longest_tail]);

	for (uint64_t x = shape.points; x-- > 0;)
		if (shape.places[x].cycle == own)
			map->next[--ends[shape.places[x].tail]] = (uint32_t)x;
	memory_free(ends);
	shape_free(&shape);
}
