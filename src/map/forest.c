#include "map/forest.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"

uint32_t *
forest_nearest(struct upstream *upstream, const uint64_t *set)
{
	uint32_t *const nearest = upstream_start_pass(upstream, sizeof *nearest);
	const uint32_t *const order = upstream->order, *const next = upstream->map->next;

	for (uint64_t i = upstream->tail_count; i < upstream->map->n; i++)
		nearest[order[i]] = bits_has(set, order[i]) ? order[i] : NO_POINT;
	for (uint64_t i = upstream->tail_count; i-- > 0; meter_tick(i))
		nearest[order[i]] = bits_has(set, order[i]) ? order[i] : nearest[next[order[i]]];
	return nearest;
}

uint32_t *
forest_leaves(struct upstream *upstream)
{
	uint32_t *const leaves = upstream_start_pass(upstream, sizeof *leaves);

	for (uint64_t i = 0; i < upstream->map->n; meter_tick(i++)) {
		const uint32_t x = upstream->order[i];

		if (leaves[x] == 0)
			leaves[x] = 1;
		if (i < upstream->tail_count)
			leaves[upstream->map->next[x]] += leaves[x];
	}
	return leaves;
}

/*
 * A point's rank is its parent's, plus 1, plus the points in the subtrees of its earlier siblings.
 */
uint32_t *
forest_ranks(struct upstream *upstream, const uint32_t *counts)
{
	uint32_t *const ranks = upstream_start_pass(upstream, sizeof *ranks);
	const uint32_t *const order = upstream->order, *const next = upstream->map->next;
	uint32_t *const below =
		memory_get(upstream->map->n, sizeof *below); /* under each, so far */
	uint32_t in_trees = 0;

	for (uint64_t x = 0; x < upstream->map->n; x++) {
		uint32_t *const earlier = next[x] == x ? &in_trees : &below[next[x]];

		ranks[x] = *earlier;
		*earlier += counts[x] + 1;
	}
	memory_free(below);
	for (uint64_t i = upstream->tail_count; i-- > 0; meter_tick(i))
		ranks[order[i]] += ranks[next[order[i]]] + 1;
	return ranks;
}

void
forest_raise_to_greatest(struct upstream *upstream, struct wide *values)
{
	upstream_find_order(upstream);
	for (uint64_t i = 0; i < upstream->tail_count; i++) {
		const uint32_t x = upstream->order[i], parent = upstream->map->next[x];

		if (wide_is_less(values[parent], values[x]))
			values[parent] = values[x];
	}
}
