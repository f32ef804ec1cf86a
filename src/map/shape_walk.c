/*
 * The shape of a map with few leaves, from its pieces and short cycles.
 *
 * There may be nearly as many cycles as points, so they are noted in the map itself. A set holds
 * their roots, and next[root] is overwritten with root + length - 1. A fixed point has that value
 * already.
 */
#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"
#include "map/shape.h"
#include "map/short_cycles.h"
#include "map/subset.h"

/* Shorter cycles are counted in a table; longer ones are few enough to sort. */
enum { TABLED = 4096 };

struct shape_job {
	struct map *map;
	struct place *places; /* each names its cycle by the root, until all roots are known */
	uint64_t *roots;
	uint32_t *chain_roots; /* of the layout's cycles */
	struct pieces pieces;
};

static void
note_fixed_points(void *context, uint64_t begin, uint64_t end)
{
	const struct shape_job *const survey = context;
	const uint32_t *const next = survey->map->next;

	for (uint64_t x = begin; x < end; x++)
		if (next[x] == x)
			bits_add(survey->roots, x);
	for (uint64_t x = begin; survey->places && x < end; x++)
		survey->places[x] = (struct place){ (uint32_t)x, 0 };
}

static void
note_cycle(const struct shape_job *survey, uint32_t root, uint64_t length)
{
	bits_add_shared(survey->roots, root);
	shared_store(&survey->map->next[root], (uint32_t)(root + length - 1));
}

static uint64_t
noted_length(const struct shape_job *survey, uint64_t root)
{
	return (uint64_t)(uint32_t)(survey->map->next[root] - root) + 1;
}

static void
note_short_cycle(void *context, const uint32_t *points, uint64_t length)
{
	const struct shape_job *const survey = context;

	note_cycle(survey, points[0], length);
	for (uint64_t i = 1; survey->places && i < length; i++)
		survey->places[points[i]].cycle = points[0];
}

/* Notes the cycles that run through pieces, and returns the longest tail. */
static uint64_t
note_chains(const struct shape_job *survey)
{
	const struct layout *const layout = &survey->pieces.layout;
	uint64_t longest = 0;

	for (uint64_t c = 0; c < layout->chain_count; c++) {
		const struct chain *const chain = &layout->chains[c];

		if (c < layout->cycle_count) {
			survey->chain_roots[c] = pieces_root(&survey->pieces, chain);
			note_cycle(survey, survey->chain_roots[c], chain_length(chain));
		}
		longest = max64(longest,
		                layout_tail(layout, (struct spot){ (uint32_t)c, chain->first }));
	}
	return longest;
}

static void
place_pieces(void *context, uint64_t begin, uint64_t end)
{
	const struct shape_job *const survey = context;
	const struct pieces *const pieces = &survey->pieces;

	for (uint64_t p = begin; p < end; p++) {
		const struct spot spot = pieces->layout.spots[p];
		const uint32_t *const points = pieces->points + pieces->starts[p];
		struct place place = { survey->chain_roots[layout_cycle(&pieces->layout, spot)],
			               layout_tail(&pieces->layout, spot) };

		for (uint32_t i = 0; i < pieces->lengths[p]; i++) {
			survey->places[points[i]] = place;
			place.tail -= place.tail > 0;
		}
	}
}

static void
count_cycles(struct shape *shape, const struct shape_job *survey, enum detail detail)
{
	const uint64_t n = survey->map->n, tabled = min64(n + 1, TABLED);
	uint64_t tallies = tabled, listed = 0;

	shape->type = memory_get(tabled + n / TABLED, sizeof *shape->type);
	if (detail >= SHAPE_CYCLES)
		shape->cycles = memory_get(bits_count(survey->roots, n), sizeof *shape->cycles);
	for (uint64_t root = 0; (root = bits_next(survey->roots, n, root)) < n; root++) {
		const uint64_t length = noted_length(survey, root);
		struct tally *const tally = &shape->type[length < tabled ? length : tallies++];

		*tally = (struct tally){ length, tally->count + 1 };
		if (shape->cycles)
			shape->cycles[listed++] =
				(struct cycle){ (uint32_t)root, 0, length, length };
	}
	tallies_sort(shape->type + tabled, tallies - tabled);
	tallies_sum_up(shape, tallies);
}

/* Makes each place name its cycle by an index into the list, in place of the root. */
static void
index_places(const struct shape_job *survey)
{
	struct subset roots;

	subset_new(&roots, survey->roots, survey->map->n);
	for (uint64_t x = 0; x < survey->map->n; x++)
		survey->places[x].cycle = rank_of(roots.ranks, survey->places[x].cycle);
	subset_free(&roots);
}

void
shape_by_walking(struct shape *shape, struct map *map, struct image *image, enum detail detail)
{
	struct shape_job survey = { .map = map,
		                    .places = shape->places,
		                    .roots = bits_new(map->n) };
	struct pieces *const pieces = &survey.pieces;

	meter_start("finding fixed points", map->n);
	threads_pass(map->n, note_fixed_points, &survey);
	pieces_cut(pieces, map, image, survey.places != NULL);
	short_cycles_visit(map, pieces, note_short_cycle, &survey);
	survey.chain_roots = memory_get(pieces->layout.cycle_count, sizeof(uint32_t));
	shape->longest_tail = note_chains(&survey);
	if (survey.places)
		pieces_pass(pieces, "placing points", place_pieces, &survey);
	pieces_free(pieces);
	memory_free(survey.chain_roots);
	count_cycles(shape, &survey, detail);
	if (survey.places)
		index_places(&survey);
	memory_free(survey.roots);
}
