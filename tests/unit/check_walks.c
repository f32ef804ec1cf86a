/* One long walk and its sum, with shortcuts of several sizes, against plain walking. */
#include "../common/facts.h"
#include "../common/shapes.h"
#include "base/threads.h"
#include "map/tuning.h"
#include "map/walk_sum.h"

/* The sum modulo 2^64, with the weight x + 1 for point x. */
static uint64_t
sum_by_walking(const uint32_t *next, uint64_t x, uint64_t steps)
{
	uint64_t sum = 0;

	for (; steps-- > 0; x = next[x])
		sum += x + 1;
	return sum;
}

static void
check(const struct map *map, const struct facts *facts, const struct wide *weights, uint64_t *seed)
{
	const uint32_t x = (uint32_t)random_below(seed, map->n);
	const uint64_t steps = random_below(seed, 4 * map->n);
	const struct numeral forwards = numeral_of(steps);
	struct numeral backwards;
	struct walk_sum walk;

	require(walk_sum_find(&walk, map, weights, x, &forwards) &&
	                walk.end == destination(facts, x, steps) &&
	                walk.laps * walk.lap.low + walk.rest.low ==
	                        sum_by_walking(map->next, x, steps),
	        "%" PRIu64 " steps from %" PRIu32 " are wrong", steps, x);
	require(numeral_parse(&backwards, "-77"), "-77 is no number");
	const bool possible = walk_sum_find(&walk, map, NULL, x, &backwards);

	require(possible == (facts->of[x].tail == 0) &&
	                (!possible || destination(facts, walk.end, 77) == x),
	        "the walk back from %" PRIu32 " is wrong", x);
}

int
main(void)
{
	enum { POINTS = 1001 };
	static struct wide weights[POINTS];
	uint64_t seed = 1;

	for (uint64_t x = 0; x < POINTS; x++)
		weights[x].low = x + 1;
	tuning.cached = 0;
	threads_settings.most = 3;
	for (enum shape_kind shape = 0; shape < SHAPE_COUNT; shape++) {
		const struct map map = { POINTS, shape_new(shape, POINTS, shape % 2 == 0, shape) };
		struct facts facts = facts_of(map.next, POINTS);

		for (unsigned i = 0; i < 64; i++) {
			tuning.sample_bits = i % 8;
			threads_settings.grain = i < 8 ? 1 : POINTS;
			check(&map, &facts, weights, &seed);
		}
		facts_free(&facts);
		free(map.next);
	}
	return 0;
}
