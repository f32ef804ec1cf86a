/*
 * A cycle that was cut into pieces is read off them. Any other is followed in the map, and its
 * points are made fixed so that it is not listed again.
 */
#include "map/cycles.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "map/pieces.h"

enum { BLOCK = 512 };

struct listing {
	uint32_t *next;
	struct pieces pieces;
	cycle_taker *take;
	void *context;
};

static void
hand_over(const struct listing *listing, const uint32_t *points, size_t count, bool opens)
{
	meter_add(count);
	if (count > 0)
		listing->take(listing->context, points, count, opens);
}

static void
list_long_cycle(const struct listing *listing, uint32_t root, uint32_t first)
{
	const struct pieces *const pieces = &listing->pieces;
	const uint32_t *const points = pieces->points + pieces->starts[first];
	size_t before = 0;

	while (points[before] != root)
		before++;
	hand_over(listing, points + before, pieces->lengths[first] - before, true);
	for (uint32_t p = pieces->next[first]; p != first; p = pieces->next[p])
		hand_over(listing, pieces->points + pieces->starts[p], pieces->lengths[p], false);
	hand_over(listing, points, before, false);
}

static void
list_short_cycle(const struct listing *listing, uint32_t root)
{
	uint32_t points[BLOCK], x = root;

	do {
		size_t count = 0;

		do {
			points[count] = x;
			x = listing->next[x];
			listing->next[points[count]] = points[count];
		} while (++count < BLOCK && x != root);
		hand_over(listing, points, count, points[0] == root);
	} while (x != root);
}

/* Adds the root of each cycle of pieces to a set, and overwrites its successor with its piece. */
static void
mark_long_cycles(const struct listing *listing, uint64_t *roots)
{
	const struct pieces *const pieces = &listing->pieces;

	for (uint64_t c = 0; c < pieces->layout.cycle_count; c++) {
		const struct chain *const cycle = &pieces->layout.chains[c];
		const uint32_t root = pieces_root(pieces, cycle);
		uint32_t p = pieces->layout.nodes[cycle->first_slot];

		if (chain_length(cycle) == 1)
			continue;
		while (pieces->least[p] != root)
			p = pieces->next[p];
		bits_add(roots, root);
		listing->next[root] = p;
	}
}

void
cycles_list(struct map *map, struct image *image, cycle_taker *take, void *context)
{
	struct listing listing = { .next = map->next, .take = take, .context = context };

	pieces_cut(&listing.pieces, map, image, true);
	uint64_t *const long_roots = bits_new(map->n);

	mark_long_cycles(&listing, long_roots);
	meter_start("listing cycles", map->n);
	for (uint64_t x = 0; x < map->n; x++) {
		if (bits_has(long_roots, x))
			list_long_cycle(&listing, (uint32_t)x, map->next[x]);
		else if (map->next[x] != x)
			list_short_cycle(&listing, (uint32_t)x);
	}
	memory_free(long_roots);
	pieces_free(&listing.pieces);
}
