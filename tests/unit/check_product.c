/* product.h against following each point through every factor in turn. */
#include "../common/support.h"
#include "map/product.h"

enum { POINTS_MOST = 200, FACTORS_MOST = 30 };

static void
check(uint64_t seed)
{
	struct product product = { 0 };
	uint32_t ends[POINTS_MOST];
	uint64_t largest = 0;

	for (uint32_t x = 0; x < POINTS_MOST; x++)
		ends[x] = x;
	for (uint64_t left = random_below(&seed, FACTORS_MOST); left > 0; left--) {
		struct map factor;

		map_new(&factor, random_bits(&seed, 8) % POINTS_MOST);
		for (uint32_t x = 0; x < factor.n; x++)
			factor.next[x] = random_below(&seed, 4)
			                         ? (x + 1) % (uint32_t)factor.n
			                         : (uint32_t)random_below(&seed, factor.n);
		for (uint32_t x = 0; x < POINTS_MOST; x++)
			ends[x] = ends[x] < factor.n ? factor.next[ends[x]] : ends[x];
		largest = factor.n > largest ? factor.n : largest;
		product_add(&product, &(struct sparse_map){ factor, NULL });
	}
	struct map whole = product_take(&product);

	require(whole.n == largest, "the product has %" PRIu64 " points", whole.n);
	for (uint32_t x = 0; x < whole.n; x++)
		require(whole.next[x] == ends[x], "point %" PRIu32 " is wrong", x);
	map_free(&whole);
}

int
main(void)
{
	for (uint64_t seed = 0; seed < 3000; seed++)
		check(seed);
	return EXIT_SUCCESS;
}
