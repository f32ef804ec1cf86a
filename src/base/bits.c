#include "base/bits.h"

#include "base/memory.h"

uint64_t *
bits_new(uint64_t n)
{
	return memory_get(bits_words(n), sizeof(uint64_t));
}

uint64_t
bits_count(const uint64_t *bits, uint64_t n)
{
	uint64_t count = 0;

	for (uint64_t w = 0; w < bits_words(n); w++)
		count += count_ones(bits[w]);
	return count;
}

uint64_t
bits_next(const uint64_t *bits, uint64_t n, uint64_t x)
{
	for (; x < n; x = (x | 63) + 1) {
		const uint64_t rest = bits[x / 64] >> x % 64;

		if (rest)
			return x + lowest_one(rest);
	}
	return n;
}

struct rank *
ranks_new(const uint64_t *bits, uint64_t n, uint64_t *count)
{
	struct rank *const ranks = memory_get(2 * bits_words(n), sizeof *ranks);
	uint64_t before = 0;

	for (uint64_t i = 0; i < 2 * bits_words(n); i++) {
		const uint32_t members = (uint32_t)(bits[i / 2] >> i % 2 * 32);

		ranks[i] = (struct rank){ members, (uint32_t)before };
		before += count_ones(members);
	}
	*count = before;
	return ranks;
}
