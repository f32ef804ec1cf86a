#include "map/orbits.h"

#include "map/tuning.h"

static inline void
swap(uint32_t *a, uint32_t *b)
{
	const uint32_t first = *a;

	*a = *b;
	*b = first;
}

/*
 * Rem's algorithm: climb from whichever point has the greater parent, and give each point that is
 * passed the other's parent, until the two meet or a root gets a parent.
 */
static inline void
join(uint32_t *parents, uint32_t x, uint32_t y)
{
	uint32_t high = parents[x], low = parents[y];

	while (high != low) {
		if (high < low) {
			swap(&high, &low);
			swap(&x, &y);
		}
		parents[x] = low;
		if (x == high)
			return;
		x = high;
		high = parents[x];
	}
}

/* A successor's parent is fetched long before it is needed, and then that parent's parent. */
void
orbits_join(struct map *forest, uint64_t first, const uint32_t *successors, size_t count)
{
	uint32_t *const parents = forest->next;

	for (size_t i = 0; i < count; i++) {
		const uint64_t near = min64(i + AHEAD / 2, count - 1);

		prefetch(parents + successors[ahead_of(i, count)]);
		prefetch(parents + parents[successors[near]]);
		prefetch(parents + parents[first + near]);
		join(parents, (uint32_t)(first + i), successors[i]);
	}
}

/* A point's parent comes before it, and so is done already. */
void
orbits_flatten(struct map *forest, uint64_t end)
{
	uint32_t *const parents = forest->next;

	for (uint64_t x = 0; x < end; x++) {
		prefetch(parents + parents[ahead_of(x, end)]);
		parents[x] = parents[parents[x]];
	}
}
