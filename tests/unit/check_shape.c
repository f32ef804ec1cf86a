/*
 * shape_find(), cycles_list() and the layout against plain walking, under each setting of
 * settings.h. plan.h has the usage.
 */
#include "../common/facts.h"
#include "map/cycles.h"
#include "map/layout.h"
#include "map/shape.h"
#include "plan.h"

enum { QUERIES = 200 };

#define expect(condition) \
	require(condition, "%s %" PRIu64 " of %" PRIu64 " points, %s, %u threads: not %s", \
	        trial.name, trial.seed, trial.facts.n, trial.setting, threads_settings.most, \
	        #condition)

static struct {
	struct facts facts;
	const char *name, *setting;
	uint64_t seed;
} trial;

static uint64_t dice;

static struct map
trial_map(void)
{
	struct map map;

	map_new(&map, trial.facts.n);
	memcpy(map.next, trial.facts.next, (size_t)map.n * sizeof *map.next);
	return map;
}

static void
compare_summary(const struct shape *shape)
{
	const struct facts *const facts = &trial.facts;
	uint64_t i = 0;

	expect(shape->points == facts->n && shape->image == facts->image);
	expect(shape->fixed == facts->of_length[1] && shape->cyclic == facts->cyclic);
	expect(shape->cycle_count == facts->cycles && shape->longest_cycle == facts->longest_cycle);
	expect(shape->longest_tail == facts->longest_tail);
	for (uint64_t length = 1; length <= facts->n; length++) {
		if (facts->of_length[length] == 0)
			continue;
		expect(i < shape->length_count && shape->type[i].length == length);
		expect(shape->type[i++].count == facts->of_length[length]);
	}
	expect(i == shape->length_count);
}

static void
compare_shape(enum detail detail)
{
	struct map map = trial_map();
	struct shape shape;

	shape_find(&shape, &map, detail);
	compare_summary(&shape);
	for (uint64_t x = 0, i = 0; detail >= SHAPE_CYCLES && x < trial.facts.n; x++) {
		const struct fact fact = trial.facts.of[x];

		if (detail == SHAPE_PLACES) {
			expect(shape.places[x].tail == fact.tail);
			expect(shape.cycles[shape.places[x].cycle].root == fact.root);
		}
		if (fact.root == x) {
			const struct cycle cycle = shape.cycles[i++];

			expect(cycle.root == x && cycle.length == fact.cycle);
			expect(detail == SHAPE_PLACES ||
			       (cycle.basin == fact.basin && cycle.tail == fact.longest_tail));
		}
	}
	shape_free(&shape);
}

struct listed {
	uint64_t root, due, left; /* the open cycle, its next point, and how many are to come */
	uint64_t points;
};

static void
take_points(void *context, const uint32_t *points, size_t count, bool opens)
{
	struct listed *const listed = context;

	expect(count > 0 && opens == (listed->left == 0));
	if (opens) {
		const struct fact fact = trial.facts.of[points[0]];

		expect(fact.cycle > 1 && (listed->points == 0 || fact.root > listed->root));
		*listed = (struct listed){ fact.root, fact.root, fact.cycle, listed->points };
	}
	for (size_t i = 0; i < count; i++, listed->left--, listed->points++) {
		expect(listed->left > 0 && points[i] == listed->due);
		listed->due = trial.facts.next[listed->due];
	}
}

static void
compare_listing(void)
{
	struct map map = trial_map();
	struct listed listed = { 0 };
	struct image image;

	image_find(&image, &map);
	cycles_list(&map, &image, take_points, &listed);
	expect(listed.points == trial.facts.n - trial.facts.of_length[1]);
	map_free(&map);
}

static void
compare_query(const struct layout *layout, uint64_t x, uint64_t y, uint64_t steps)
{
	const struct spot from = layout->spots[x];
	const int64_t distance = steps_between(&trial.facts, x, y);
	uint64_t found;

	expect(layout->nodes[layout_slot(layout, layout_advance(layout, from, steps))] ==
	       destination(&trial.facts, x, steps));
	expect(layout_distance(layout, from, layout->spots[y], &found) == (distance >= 0));
	expect(distance < 0 || found == (uint64_t)distance);
}

/* A small map gets every pair of points. Of a larger one's pairs, half lie on one orbit. */
static void
compare_layout(void)
{
	const uint64_t n = trial.facts.n;
	struct layout layout;

	layout_new(&layout, trial.facts.next, NULL, n);
	for (uint64_t i = 0; n <= SMALL_MOST && i < n * n; i++) {
		compare_query(&layout, i / n, i % n, i % n);
		compare_query(&layout, i / n, i % n, UINT64_MAX - i % n);
	}
	for (uint64_t i = 0; n > SMALL_MOST && i < QUERIES; i++) {
		const uint64_t x = random_below(&dice, n), near = random_below(&dice, n);

		compare_query(&layout, x, near, random_bits(&dice, 64));
		compare_query(&layout, x, destination(&trial.facts, x, near), near);
	}
	layout_free(&layout);
}

static void
compare(const struct sample *sample, enum setting_name settings)
{
	trial.facts = facts_of(sample->next, sample->n);
	trial.name = sample->name;
	trial.seed = sample->seed;
	trial.setting = "any setting";
	if (threads_settings.most == 1)
		compare_layout();
	for (enum setting_name setting = 0; setting < settings; setting++) {
		if (random_below(&dice, thinning) > 0)
			continue;
		trial.setting = use_tuning(setting);
		cpu_allow_vectors(random_below(&dice, 2));
		for (enum detail detail = SHAPE_SUMMARY; detail <= SHAPE_PLACES; detail++)
			compare_shape(detail);
		if (trial.facts.image == sample->n)
			compare_listing();
	}
	facts_free(&trial.facts);
}

static void
check_small(const struct sample *sample)
{
	compare(sample, WALKING_FEW_STATIONS + 1);
}

static void
check_shape(const struct sample *sample)
{
	compare(sample, SETTING_COUNT);
}

int
main(int argc, char **argv)
{
	static const struct plan plan = {
		.check_small = check_small,
		.check_shape = check_shape,
		.largest = 4096,
		.grain = 300,
		.small_thinning = 20000,
		.shape_thinning = 80,
		.race_thinning = 30,
	};

	return follow_plan(&plan, argc, argv);
}
