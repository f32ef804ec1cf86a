/* A long cycle that holds no sample is very slow to find, so no map may be sure to lack them. */
#include "../common/support.h"
#include "map/pieces.h"
#include "map/tuning.h"

enum { POINTS = 1 << 18 };

static struct pieces
cut(const uint32_t *next)
{
	struct pieces pieces;
	struct image image;
	struct map map;

	map_new(&map, POINTS);
	memcpy(map.next, next, POINTS * sizeof *next);
	image_find(&image, &map);
	pieces_cut(&pieces, &map, &image, false);
	map_free(&map);
	return pieces;
}

/* Finds the samples by cutting the identity, and then cuts one cycle through all other points. */
static uint64_t
points_cut_from_evasive_cycle(void)
{
	static uint32_t next[POINTS];
	static bool sampled[POINTS];

	for (uint32_t x = 0; x < POINTS; x++) {
		next[x] = x;
		sampled[x] = false;
	}
	struct pieces pieces = cut(next);
	const uint64_t samples = pieces.count;

	for (uint64_t p = 0; p < samples; p++)
		sampled[pieces.least[p]] = true;
	pieces_free(&pieces);
	for (uint32_t x = 0; x < POINTS; x++)
		while (!sampled[x] && sampled[next[x] = (next[x] + 1) % POINTS])
			continue;
	pieces = cut(next);
	const uint64_t covered = pieces.covered;

	pieces_free(&pieces);
	return covered - (covered < POINTS - samples ? covered : 0);
}

int
main(void)
{
	require(points_cut_from_evasive_cycle() > 0, "the cycle avoided fresh samples");
	tuning.sample_seed = 1;
	require(points_cut_from_evasive_cycle() == 0,
	        "the cycle did not avoid samples that were known");
	return EXIT_SUCCESS;
}
