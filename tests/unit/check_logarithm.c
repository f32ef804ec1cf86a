/* map_logarithm() against trying every power, under each setting of settings.h. plan.h has the
 * usage. */
#include "../common/doubling.h"
#include "../common/facts.h"
#include "map/logarithm.h"
#include "plan.h"

enum { PAIRS_MOST = 4, TRIES_MOST = 3000 };

#define NONE UINT64_MAX

static uint64_t seed;

/* The least power that is the target, of those up to `most`. */
static uint64_t
least_power(const struct sample *sample, const uint32_t *target, uint64_t most)
{
	uint32_t *const power = power_by_doubling(sample->next, sample->n, "0");
	uint64_t k = 0;

	for (; k <= most && memcmp(power, target, sample->n * sizeof *power) != 0; k++)
		for (uint64_t x = 0; x < sample->n; x++)
			power[x] = sample->next[power[x]];
	free(power);
	return k <= most ? k : NONE;
}

static struct map
map_of(const uint32_t *next, uint64_t n)
{
	struct map map;

	map_new(&map, n);
	memcpy(map.next, next, n * sizeof *next);
	return map;
}

static void
compare(const struct sample *sample, const uint32_t *next, uint64_t expected,
        enum setting_name settings)
{
	struct map map = map_of(sample->next, sample->n), target = map_of(next, sample->n);
	struct big k = { 0 };
	bool exists;

	for (enum setting_name setting = 0; setting < settings; setting++) {
		if (random_below(&seed, thinning) > 0)
			continue;
		const char *const name = use_tuning(setting);
		struct logarithms known = { .map = &map };
		struct map work = map_of(sample->next, sample->n);

		/* With the witnesses at hand, the target is tested as a later one is. */
		if (setting != AS_SHIPPED)
			witnesses_find(&known.witnesses, &map, &work);
		exists = map_logarithm(&k, &known, &target);
		logarithms_free(&known);
		map_free(&work);
		require(exists ? k.count <= 1 && big_word(&k, 0) == expected : expected == NONE,
		        "%s %" PRIu64 " of %" PRIu64 " points should give %" PRId64
		        ": %s, %u threads",
		        sample->name, sample->seed, sample->n, (int64_t)expected, name,
		        threads_settings.most);
	}
	big_free(&k);
	map_free(&map);
	map_free(&target);
}

/* No map of up to 4 points has more than 4 powers. */
static void
check_small(const struct sample *sample)
{
	uint32_t target[PAIRS_MOST] = { 0 };

	if (sample->n > most_points(PAIRS_MOST))
		return;
	do
		compare(sample, target, least_power(sample, target, 24), WALKING_FEW_STATIONS + 1);
	while (next_map(target, sample->n));
}

/*
 * Two altered targets need no more powers tried. One has a single answer moved on round its cycle,
 * which no power does. The other reaches a leaf, which only the identity does.
 */
static void
check_power(const struct sample *sample, const struct facts *facts, uint64_t k)
{
	char text[24];
	uint64_t leaf = 0;

	(void)snprintf(text, sizeof text, "%" PRIu64, k);
	uint32_t *const target = power_by_doubling(sample->next, sample->n, text);

	compare(sample, target, least_power(sample, target, k), SETTING_COUNT);
	if (k >= facts->longest_tail && sample->n > 0) {
		uint32_t *const answer = &target[random_below(&seed, sample->n)];

		*answer = sample->next[*answer];
		compare(sample, target, least_power(sample, target, k), SETTING_COUNT);
	}
	while (leaf < sample->n && facts->of[leaf].in_image)
		leaf++;
	if (leaf < sample->n) {
		target[random_below(&seed, sample->n)] = (uint32_t)leaf;
		compare(sample, target, least_power(sample, target, 0), SETTING_COUNT);
	}
	free(target);
}

static void
check_shape(const struct sample *sample)
{
	struct facts facts = facts_of(sample->next, sample->n);
	const uint64_t tail = facts.longest_tail;
	const uint64_t powers[] = { 0,    1,        2,         7, 17, tail / 2, tail - (tail > 0),
		                    tail, tail + 1, TRIES_MOST };

	for (size_t i = 0; i < LENGTH(powers); i++)
		check_power(sample, &facts, powers[i]);
	check_power(sample, &facts, random_below(&seed, tail + 1));
	facts_free(&facts);
}

int
main(int argc, char **argv)
{
	static const struct plan plan = {
		.check_small = check_small,
		.check_shape = check_shape,
		.largest = 1024,
		.grain = 100,
		.small_thinning = 500,
		.shape_thinning = 200,
		.race_thinning = 40,
	};

	return follow_plan(&plan, argc, argv);
}
