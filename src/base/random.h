/* Blackman and Vigna's xoshiro256**. What a seed gives is promised never to change. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

struct random {
	uint64_t state[4];
};

/* The state is the first four outputs of SplitMix64 from the seed. */
void random_seed(struct random *random, uint64_t seed);

/*
 * A seed that differs from run to run and from call to call, made of the time and an address. It is
 * cheap and cannot fail. It is only for choices that change no result, so that no input can be slow
 * every time.
 */
uint64_t random_fresh_seed(void);

/* SplitMix64's bijection, after which each bit depends on all. */
static inline uint64_t
random_mix(uint64_t word)
{
	word = (word ^ word >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	word = (word ^ word >> 27) * UINT64_C(0x94d049bb133111eb);
	return word ^ word >> 31;
}

static inline uint64_t
random_next(struct random *random)
{
	uint64_t *const s = random->state;
	const uint64_t five = s[1] * 5, shifted = s[1] << 17;

	s[2] ^= s[0];
	s[3] ^= s[1];
	s[1] ^= s[2];
	s[0] ^= s[3];
	s[2] ^= shifted;
	s[3] = s[3] << 45 | s[3] >> 19;
	return (five << 7 | five >> 57) * 9;
}

/* Exactly uniform below 1 <= bound <= 2^32, by Lemire's method on an output's top 32 bits. */
static inline uint32_t
random_below(struct random *random, uint64_t bound)
{
	for (;;) {
		const uint64_t product = (random_next(random) >> 32) * bound;
		const uint64_t low = product & UINT32_MAX;

		if (low >= bound || low >= (UINT64_C(1) << 32) % bound)
			return (uint32_t)(product >> 32);
	}
}

#endif
