/*
 * While a map has many leaves, it is shrunk to its core: the leaves are dropped, and the other
 * points are numbered by rank. A round of shrinking keeps every cycle and shortens every tail by
 * one. The last core is walked. If each point's place is wanted, the rounds are then undone, and
 * each leaf comes back one step farther from the cycle than its successor.
 */
#include "map/shape.h"

#include "base/memory.h"
#include "base/meter.h"
#include "map/small.h"
#include "map/subset.h"
#include "map/tuning.h"

/* What it takes to undo a round of shrinking. */
struct shrinking {
	struct subset core;
	uint32_t *fringe; /* the successor of each leaf, as a rank in the core */
};

struct rounds {
	struct shrinking *at;
	uint64_t count;
};

static void
free_round(struct shrinking *round)
{
	subset_free(&round->core);
	memory_free(round->fringe);
	round->fringe = NULL;
}

/* With `keep`, the round can be undone. */
static void
shrink(struct map *map, const struct image *image, struct shrinking *round, bool keep)
{
	subset_new(&round->core, image->bits, map->n);
	if (keep)
		round->fringe = memory_get(image->leaves + 1, sizeof *round->fringe);
	subset_rank(&round->core, map->next, map->n);
	for (uint64_t x = 0, leaf = 0; keep && x < map->n; x++) {
		round->fringe[leaf] = map->next[x];
		leaf += !bits_has(image->bits, x);
	}
	subset_compact(&round->core, map->next);
	map->n = round->core.count;
	if (!keep)
		free_round(round);
}

struct restoring {
	const struct shrinking *round;
	const struct place *inner; /* of the points of the core, by rank */
	struct place *outer;
};

/* Leaves and members come in no pattern, so a mask picks between them, and not a branch. */
static void
restore_places(void *context, uint64_t begin, uint64_t end)
{
	const struct restoring job = *(const struct restoring *)context;
	const struct rank *const ranks = job.round->core.ranks;
	const uint32_t *const fringe = job.round->fringe;
	const uint64_t leaves = job.round->core.n - job.round->core.count;
	uint32_t rank = rank_of(ranks, (uint32_t)begin);

	for (uint64_t x = begin; x < end; x++) {
		prefetch(job.inner + fringe[min64(x - rank + AHEAD, leaves)]);
		const uint32_t leaf = !ranks_has(ranks, x);
		const struct place place = job.inner[rank ^ ((rank ^ fringe[x - rank]) & -leaf)];

		job.outer[x] = (struct place){ place.cycle, place.tail + leaf };
		rank += !leaf;
	}
}

/* Turns roots from ranks back into points. They rise, so one sweep finds them all. */
static void
restore_roots(struct shape *shape, const struct subset *core)
{
	uint64_t group = 0;

	for (uint64_t i = 0; i < shape->cycle_count; i++) {
		const uint32_t rank = shape->cycles[i].root;

		while (rank - core->ranks[group].before >= count_ones(core->ranks[group].members))
			group++;
		uint32_t members = core->ranks[group].members;

		for (uint32_t skip = rank - core->ranks[group].before; skip > 0; skip--)
			members &= members - 1;
		shape->cycles[i].root = (uint32_t)(32 * group + lowest_one(members));
	}
}

/* The places move between two arrays, a round at a time. */
static void
restore_leaves(struct shape *shape, struct rounds *rounds)
{
	struct place *spare = memory_get(rounds->count > 0 ? shape->points : 0, sizeof *spare);

	for (uint64_t i = rounds->count; i-- > 0;) {
		struct shrinking *const round = &rounds->at[i];
		struct place *const inner = shape->places;

		meter_start("restoring tails", round->core.n);
		threads_pass(round->core.n, restore_places,
		             &(struct restoring){ round, inner, spare });
		shape->places = spare;
		spare = inner;
		restore_roots(shape, &round->core);
		free_round(round);
	}
	memory_free(spare);
}

/* Each basin holds its cycle's length already, so only the points of tails are added. */
static void
measure_basins(struct shape *shape)
{
	for (uint64_t x = 0; x < shape->points; x++) {
		const struct place place = shape->places[x];
		struct cycle *const cycle = &shape->cycles[place.cycle];

		cycle->basin += place.tail > 0;
		cycle->tail = place.tail > cycle->tail ? place.tail : cycle->tail;
	}
}

/*
 * Walking takes about 90 bytes a station, and a map that is not shrunk may have two stations for
 * each of its leaves. The cycles of a map with tails need its places, to find their basins.
 */
struct memory_cost
shape_cost(enum detail detail)
{
	static const struct memory_cost costs[] = {
		[SHAPE_SUMMARY] = { 4, 11 },
		[SHAPE_CYCLES] = { 4, PLACES_MOST_BYTES },
		[SHAPE_PLACES] = { PLACES_LEAST_BYTES, PLACES_MOST_BYTES },
	};

	return costs[detail];
}

void
shape_find(struct shape *shape, struct map *map, enum detail detail)
{
	struct image image;
	struct rounds rounds = { 0 };

	*shape = (struct shape){ .points = map->n };
	if (detail == SHAPE_SUMMARY && map->n < tuning.small) {
		small_shape(shape, map);
		map_free(map);
		return;
	}
	image_find(&image, map);
	const bool placed = detail == SHAPE_PLACES || (detail == SHAPE_CYCLES && image.leaves > 0);

	shape->image = map->n - image.leaves;
	if (placed)
		shape->places = memory_get(map->n, sizeof *shape->places);
	while (image_has_many_leaves(&image, map)) {
		memory_extend(&rounds.at, rounds.count + 1);
		shrink(map, &image, &rounds.at[rounds.count++], placed);
		image_free(&image);
		image_find(&image, map);
	}
	shape_by_walking(shape, map, &image, detail);
	map_free(map);
	shape->longest_tail += rounds.count;
	if (placed)
		restore_leaves(shape, &rounds);
	if (placed && detail == SHAPE_CYCLES)
		measure_basins(shape);
	memory_free(rounds.at);
}

void
shape_free(struct shape *shape)
{
	memory_free(shape->type);
	memory_free(shape->cycles);
	memory_free(shape->places);
	*shape = (struct shape){ 0 };
}
