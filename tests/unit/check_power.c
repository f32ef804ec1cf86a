/*
 * map_power() against plain doubling, under each setting of settings.h.
 *
 *   check_power small    all maps of up to 6 points
 *   check_power shapes   seeded shapes, on one thread
 *   check_power threads  fewer cases of both, on 2 and 5 threads
 *   check_power races    fewer still, for ThreadSanitizer
 */
#include "doubling.h"
#include "powers.h"
#include "settings.h"
#include "shapes.h"

enum { SMALL_MOST = 6 };

struct sample {
	const uint32_t *next;
	uint64_t n;
	const char *name;
	uint64_t seed;
};

/* Each comparison is made with a chance of one in this many, since threads are slow to start. */
static uint64_t thinning = 1;

static bool
is_permutation(const struct sample *sample)
{
	bool *const seen = array_of(sample->n, sizeof *seen);
	uint64_t x = 0;

	for (; x < sample->n && !seen[sample->next[x]]; x++)
		seen[sample->next[x]] = true;
	free(seen);
	return x == sample->n;
}

static void
compare(const struct sample *sample, const char *exponent, enum setting_name settings)
{
	static uint64_t seed;
	const bool exists = exponent[0] != '-' || is_permutation(sample);
	uint32_t *expected = NULL;

	for (enum setting_name setting = 0; setting < settings; setting++) {
		if (random_below(&seed, thinning) > 0)
			continue;
		const char *const name = use_tuning(setting);

		if (exists && !expected)
			expected = power_by_doubling(sample->next, sample->n, exponent);
		cpu_allow_vectors(random_below(&seed, 2));
		require(power_is(expected, sample->next, sample->n, exponent),
		        "%s %" PRIu64 " of %" PRIu64 " points to the power %s: %s, %u threads, %s",
		        sample->name, sample->seed, sample->n, exponent, name,
		        threads_settings.most, cpu_has_vectors() ? "vector" : "portable");
	}
	free(expected);
}

/* Counts through the maps as numbers in base n. False after the last. */
static bool
next_map(uint32_t *next, uint64_t n)
{
	for (uint64_t x = 0; x < n; x++) {
		if (++next[x] < n)
			return true;
		next[x] = 0;
	}
	return false;
}

static void
check_small_maps(void)
{
	static const char *const exponents[] = {
		"0", "1", "2", "3", "4", "5", "59", "18446744073709551617", "-1", "-7",
	};

	for (uint64_t n = 0; n <= SMALL_MOST; n++) {
		uint32_t next[SMALL_MOST] = { 0 };
		struct sample sample = { next, n, "map number", 0 };

		do {
			for (size_t i = 0; i < LENGTH(exponents); i++)
				compare(&sample, exponents[i], WALKING_FEW_STATIONS + 1);
			sample.seed++;
		} while (next_map(next, n));
	}
}

static void
check_shape(enum shape_kind shape, uint64_t n, uint64_t seed)
{
	static const char *const exponents[] = {
		"0",
		"1",
		"2",
		"3",
		"4",
		"5",
		"17",
		"40",
		"1000000000000000007",
		"18446744073709551615",
		"18446744073709551616",
		"1000000000000000000000000000057",
		"-1",
		"-2",
		"-18446744073709551629",
	};
	/* Within a long tail, and on both sides of the end of a path's. */
	const uint64_t near_tails[] = { n / 9, n / 2, n - 2, n - 1 };
	uint32_t *const next = shape_new(shape, n, seed % 2, seed);
	const struct sample sample = { next, n, shape_name(shape), seed };
	char text[24];

	for (size_t i = 0; i < LENGTH(exponents); i++)
		compare(&sample, exponents[i], SETTING_COUNT);
	for (size_t i = 0; i < LENGTH(near_tails); i++) {
		(void)snprintf(text, sizeof text, "%" PRIu64, near_tails[i]);
		compare(&sample, text, SETTING_COUNT);
	}
	free(next);
}

/* Odd seeds shuffle the labels. */
static void
check_shapes(void)
{
	static const uint64_t sizes[] = { 7, 31, 64, 65, 257, 1024, 2500 };

	for (enum shape_kind shape = 0; shape < SHAPE_COUNT; shape++)
		for (uint64_t seed = 0; seed < 2 * LENGTH(sizes); seed++)
			check_shape(shape, sizes[seed / 2], seed);
}

static void
check_threads(unsigned threads)
{
	use_threads(threads, 1);
	thinning = 10000;
	check_small_maps();
	use_threads(threads, 100);
	thinning = 30;
	check_shapes();
}

static void
check_races(void)
{
	use_threads(3, 300);
	thinning = 40;
	check_shapes();
}

int
main(int argc, char **argv)
{
	const char *const what = argc == 2 ? argv[1] : "";

	use_threads(1, 1);
	if (same_text(what, "small")) {
		check_small_maps();
	} else if (same_text(what, "shapes")) {
		check_shapes();
	} else if (same_text(what, "races")) {
		check_races();
	} else {
		require(same_text(what, "threads"),
		        "usage: check_power small|shapes|threads|races");
		check_threads(2);
		check_threads(5);
	}
	return EXIT_SUCCESS;
}
