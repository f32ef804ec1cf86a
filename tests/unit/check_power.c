/* map_power() against plain doubling, under each setting of settings.h. plan.h has the usage. */
#include "../common/doubling.h"
#include "plan.h"
#include "powers.h"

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
		        threads_settings.most, cpu_vectors_chosen ? "vector" : "portable");
	}
	free(expected);
}

static void
check_small(const struct sample *sample)
{
	static const char *const exponents[] = {
		"0", "1", "2", "3", "4", "5", "59", "18446744073709551617", "-1", "-7",
	};

	for (size_t i = 0; i < LENGTH(exponents); i++)
		compare(sample, exponents[i], WALKING_FEW_STATIONS + 1);
}

static void
check_shape(const struct sample *sample)
{
	const uint64_t n = sample->n;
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
	char text[24];

	for (size_t i = 0; i < LENGTH(exponents); i++)
		compare(sample, exponents[i], SETTING_COUNT);
	for (size_t i = 0; i < LENGTH(near_tails); i++) {
		(void)snprintf(text, sizeof text, "%" PRIu64, near_tails[i]);
		compare(sample, text, SETTING_COUNT);
	}
}

int
main(int argc, char **argv)
{
	static const struct plan plan = {
		.check_small = check_small,
		.check_shape = check_shape,
		.largest = 2500,
		.grain = 100,
		.small_thinning = 10000,
		.shape_thinning = 30,
		.race_thinning = 40,
	};

	return follow_plan(&plan, argc, argv);
}
