/* Each thread marks the successors of its share in a set of its own; then the sets merge. */
#include "map/image.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"
#include "map/tuning.h"

/* Keeps the sets within half a byte a point. */
enum { MOST_SETS = 4 };

enum { LANES = 4 };

struct image_pass {
	const struct map *map;
	struct share share;
	uint64_t *seen[MOST_SETS];
	uint64_t *joins; /* shared; NULL if not wanted */
};

static inline void
mark(uint64_t *seen, uint64_t *joins, uint32_t successor)
{
	if (joins && bits_has(seen, successor))
		bits_add_shared(joins, successor);
	bits_add(seen, successor);
}

/*
 * Where neighbours have neighbouring successors, their marks go into one word, and each must wait
 * for the last. So the range is cut into lanes, and a point is taken from each lane in turn.
 */
static SPECIALISED void
mark_range(uint64_t *seen, uint64_t *joins, const uint32_t *next, uint64_t count, bool cached)
{
	const uint64_t lane = count / LANES;

	for (uint64_t i = 0; i < lane; i++) {
		uint32_t successors[LANES];

		UNROLLED
		for (size_t l = 0; l < LANES; l++) {
			successors[l] = next[l * lane + i];
			if (!cached && i + AHEAD / LANES < lane)
				prefetch(seen + next[l * lane + i + AHEAD / LANES] / 64);
		}
		UNROLLED
		for (size_t l = 0; l < LANES; l++)
			mark(seen, joins, successors[l]);
	}
	for (uint64_t x = LANES * lane; x < count; x++)
		mark(seen, joins, next[x]);
}

static void
count_share(void *context, unsigned worker)
{
	struct image_pass *const census = context;
	const bool cached = census->map->n / 32 <= tuning.cached;
	uint64_t begin, end;

	while (share_take(&census->share, &begin, &end)) {
		const uint32_t *const next = census->map->next + begin;

		if (census->joins)
			mark_range(census->seen[worker], census->joins, next, end - begin, cached);
		else if (cached)
			mark_range(census->seen[worker], NULL, next, end - begin, true);
		else
			mark_range(census->seen[worker], NULL, next, end - begin, false);
		meter_add(end - begin);
	}
}

static void
merge(uint64_t *seen, uint64_t *joins, const uint64_t *other, uint64_t words)
{
	for (uint64_t w = 0; w < words; w++) {
		if (joins)
			joins[w] |= seen[w] & other[w];
		seen[w] |= other[w];
	}
}

/* Returns the image. */
static uint64_t *
take_census(const struct map *map, uint64_t *joins)
{
	const unsigned workers = (unsigned)min64(threads_for(map->n), MOST_SETS);
	struct image_pass census = { .map = map, .share = share_points(map->n), .joins = joins };

	for (unsigned w = 0; w < workers; w++)
		census.seen[w] = bits_new(map->n);
	meter_start("finding the image", map->n);
	threads_run(workers, count_share, &census);
	for (unsigned w = 1; w < workers; w++) {
		merge(census.seen[0], joins, census.seen[w], bits_words(map->n));
		memory_free(census.seen[w]);
	}
	return census.seen[0];
}

void
image_find(struct image *image, const struct map *map)
{
	image->bits = take_census(map, NULL);
	image->leaves = map->n - bits_count(image->bits, map->n);
}

void
image_free(struct image *image)
{
	memory_free(image->bits);
	image->bits = NULL;
}

bool
image_has_many_leaves(const struct image *image, const struct map *map)
{
	return image->leaves * tuning.leaf_spacing > map->n;
}

uint64_t *
image_joins(const struct map *map)
{
	uint64_t *const joins = bits_new(map->n);

	memory_free(take_census(map, joins));
	return joins;
}

struct collision
image_collision(struct image *image, const struct map *map)
{
	uint64_t *const seen = image->bits;
	uint32_t first = 0, second = 0;

	memset(seen, 0, (size_t)bits_words(map->n) * sizeof *seen);
	while (!bits_has(seen, map->next[second]))
		bits_add(seen, map->next[second++]);
	while (map->next[first] != map->next[second])
		first++;
	return (struct collision){ first, second, map->next[first] };
}

/*
 * One step will do if a third of the points are leaves. Otherwise four squarings are cheaper than
 * the rounds that they save: with three, a deep random tree needs a round more.
 */
uint64_t
stride_for(const struct image *image, const struct map *map)
{
	return map->n < 3 * image->leaves ? 1 : 16;
}

void
stride_jump(struct map *jump, struct image *image, const struct map *map, uint64_t stride)
{
	struct map spare = { 0 };

	image_free(image);
	map_new(jump, map->n);
	if (stride > 2)
		map_new(&spare, map->n);
	map_gather(jump->next, map->next, map->next, map->n);
	for (uint64_t done = 2; done < stride; done *= 2) {
		const struct map half = *jump;

		map_gather(spare.next, half.next, half.next, map->n);
		*jump = spare;
		spare = half;
	}
	map_free(&spare);
	image_find(image, jump);
}
