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

/* If bit i of m is set, i goes in front of the places of the higher ones. */
#define PLACE(m, i, higher) ((higher) << (m) / (1 << (i)) % 2 * 8 | (m) / (1 << (i)) % 2 * (i))
#define ORDER(m) \
	PLACE(m, 0, \
	      PLACE(m, 1, \
	            PLACE(m, 2, \
	                  PLACE(m, 3, \
	                        PLACE(m, 4, \
	                              PLACE(m, 5, PLACE(m, 6, PLACE(m, 7, UINT64_C(0)))))))))
#define FOUR(m) ORDER(m), ORDER((m) + 1), ORDER((m) + 2), ORDER((m) + 3)
#define SIXTEEN(m) FOUR(m), FOUR((m) + 4), FOUR((m) + 8), FOUR((m) + 12)
#define SIXTY_FOUR(m) SIXTEEN(m), SIXTEEN((m) + 16), SIXTEEN((m) + 32), SIXTEEN((m) + 48)

const uint64_t bit_places[256] = { SIXTY_FOUR(0U), SIXTY_FOUR(64U), SIXTY_FOUR(128U),
	                           SIXTY_FOUR(192U) };
