/* What lies upstream of each point, and where two walks meet, against their definitions. */
#include "../common/facts.h"
#include "../common/shapes.h"
#include "base/memory.h"
#include "map/layout.h"
#include "map/upstream.h"

/* Weights of both signs, whose sums carry between the halves of a struct wide. */
static struct wide
weight_of(uint64_t x)
{
	const struct wide size = { 0, random_word(&x) };

	return size.low % 3 ? size : wide_negate(size);
}

static bool
same_wide(struct wide a, struct wide b)
{
	return a.high == b.high && a.low == b.low;
}

struct totals {
	uint64_t children, count, height;
	struct wide sum, tail_sum;
};

/* Walks the whole orbit of every point, and credits each point that it passes. */
static struct totals *
totals_by_walking(const struct facts *facts)
{
	struct totals *const totals = array_of(facts->n, sizeof *totals);

	for (uint64_t x = 0; x < facts->n; x++) {
		const struct fact fact = facts->of[x];

		totals[facts->next[x]].children += facts->next[x] != x;
		for (uint64_t steps = 0, y = x; steps < fact.tail + fact.cycle;
		     steps++, y = facts->next[y]) {
			totals[y].count++;
			totals[y].sum = wide_add(totals[y].sum, weight_of(x));
			if (steps <= fact.tail && steps > totals[y].height)
				totals[y].height = steps;
			if (steps < fact.tail)
				totals[x].tail_sum = wide_add(totals[x].tail_sum, weight_of(y));
		}
	}
	return totals;
}

static void
check_totals(const struct facts *facts, const struct map *map)
{
	struct totals *const totals = totals_by_walking(facts);
	struct wide *const weights = array_of(map->n, sizeof *weights);
	struct upstream upstream = { .map = map };

	for (uint64_t x = 0; x < map->n; x++)
		weights[x] = weight_of(x);
	uint32_t *const children = upstream_children(map);
	uint32_t *const counts = upstream_counts(&upstream);
	uint32_t *const heights = upstream_heights(&upstream);
	struct wide *const sums = upstream_sums(&upstream, weights);
	struct wide *const tail_sums = upstream_tail_sums(&upstream, weights);

	for (uint64_t x = 0; x < map->n; x++)
		require(children[x] == totals[x].children && counts[x] + 1 == totals[x].count &&
		                heights[x] == totals[x].height &&
		                same_wide(sums[x], totals[x].sum) &&
		                same_wide(tail_sums[x], totals[x].tail_sum),
		        "point %" PRIu64 " of %" PRIu64 " has a wrong total", x, map->n);
	upstream_free(&upstream);
	memory_free(children);
	memory_free(counts);
	memory_free(heights);
	memory_free(sums);
	memory_free(tail_sums);
	free(weights);
	free(totals);
}

static void
check_list(const struct facts *facts, const struct map *map, uint32_t point)
{
	struct map list;
	uint64_t count = 0, before = 0;

	map_copy(&list, map);
	upstream_list(&list, point);
	for (uint64_t x = 0; x < map->n; x++)
		count += steps_between(facts, x, point) >= 0;
	require(list.n == count, "the list has %" PRIu64 " points, not %" PRIu64, list.n, count);
	for (uint64_t i = 0; i < count; i++) {
		const int64_t steps = steps_between(facts, list.next[i], point);
		const uint64_t key = (uint64_t)(steps + 1) << 32 | list.next[i];

		require(steps >= 0 && key > before, "the list is wrong at %" PRIu64, i);
		before = key;
	}
	map_free(&list);
}

/* Tries every point of x's orbit. A key orders them by the greater distance, the lesser, and x's.
 */
static void
check_meeting(const struct facts *facts, const struct layout *layout, uint64_t x, uint64_t y)
{
	int64_t *const from_y = array_of(facts->n, sizeof *from_y);
	uint64_t best = UINT64_MAX, point = 0, wanted[2] = { 0, 0 }, steps[2];
	struct spot spot;

	for (uint64_t b = 0, z = y; from_y[z] == 0; z = facts->next[z])
		from_y[z] = (int64_t)++b;
	for (uint64_t a = 0, z = x; a < facts->of[x].tail + facts->of[x].cycle;
	     a++, z = facts->next[z]) {
		const uint64_t b = (uint64_t)(from_y[z] - 1);
		const uint64_t key = (a > b ? a : b) << 32 | (a > b ? b : a) << 1 | (a < b);

		if (from_y[z] > 0 && key < best)
			best = key, point = z, wanted[0] = a, wanted[1] = b;
	}
	const bool met = layout_meet(layout, (struct spot[]){ layout->spots[x], layout->spots[y] },
	                             &spot, steps);

	require(met == (best != UINT64_MAX) &&
	                (!met || (layout->nodes[spot.address] == point && steps[0] == wanted[0] &&
	                          steps[1] == wanted[1])),
	        "%" PRIu64 " and %" PRIu64 " of %" PRIu64 " meet wrongly", x, y, facts->n);
	free(from_y);
}

/* Asks about every point and pair of a small map, and about a seeded sample of a large one. */
static void
check(const struct map *map)
{
	const bool small = map->n < 10;
	struct facts facts = facts_of(map->next, map->n);
	struct layout layout;
	uint64_t seed = map->n;

	check_totals(&facts, map);
	layout_new(&layout, map->next, NULL, map->n);
	for (uint64_t i = 0; i < (small ? map->n : 2); i++)
		check_list(&facts, map,
		           (uint32_t)(small ? i
		                            : destination(&facts, random_below(&seed, map->n),
		                                          5 * i)));
	for (uint64_t i = 0; i < (small ? map->n * map->n : 200); i++)
		check_meeting(&facts, &layout, small ? i / map->n : random_below(&seed, map->n),
		              small ? i % map->n : random_below(&seed, map->n));
	layout_free(&layout);
	facts_free(&facts);
}

int
main(void)
{
	for (uint64_t n = 0; n <= 5; n++) {
		uint32_t next[6] = { 0 };

		while (next[n] == 0) {
			size_t x = 0;

			check(&(struct map){ n, next });
			for (; x < n && next[x] == n - 1; x++)
				next[x] = 0;
			next[x]++;
		}
	}
	for (uint64_t seed = 0; seed < 500; seed++) {
		struct map map = { 6 + seed % 4, shape_new(SHAPE_MAP, 6 + seed % 4, false, seed) };

		check(&map);
		free(map.next);
	}
	for (enum shape_kind shape = 0; shape < SHAPE_COUNT; shape++) {
		struct map map = { 1500, shape_new(shape, 1500, true, shape) };

		check(&map);
		free(map.next);
	}
	return 0;
}
