#include "step/survey/ranking.h"

#include "base/machine.h"
#include "base/random.h"

/* Newton's method: an odd number is its own inverse in 3 bits, and each round doubles those. */
static uint32_t
inverse_of(uint32_t odd)
{
	uint32_t inverse = odd;

	for (int round = 0; round < 4; round++)
		inverse *= 2 - odd * inverse;
	return inverse;
}

struct ranking
ranking_new(uint64_t last, unsigned low_bits, uint64_t seed)
{
	const unsigned bits = (unsigned)min64(highest_one(last | 1) + 1, low_bits);
	const uint32_t first = (uint32_t)random_mix(seed) | 1;
	const uint32_t second = (uint32_t)random_mix(seed + 1) | 1;

	return (struct ranking){
		.bits = bits,
		.highs = (uint32_t)(last >> low_bits) + 1,
		.spread = (uint32_t)random_mix(seed + 2) | 1,
		.first = first << (32 - bits),
		.second = second,
		.undo_first = inverse_of(first),
		.undo_second = inverse_of(second),
		.top = UINT32_MAX << (32 - bits),
	};
}
