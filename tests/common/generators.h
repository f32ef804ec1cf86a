/* Published generators, written from their definitions, for stepwalk to compile. */
#include <stdint.h>

/* Blackman and Vigna's xoshiro256, without its output. */
static uint64_t quad[4] = { 1, 2, 3, 4 };

static inline void
xoshiro(void)
{
	const uint64_t shifted = quad[1] << 17;

	quad[2] ^= quad[0];
	quad[3] ^= quad[1];
	quad[1] ^= quad[2];
	quad[0] ^= quad[3];
	quad[2] ^= shifted;
	quad[3] = quad[3] << 45 | quad[3] >> 19;
}

#ifdef __SIZEOF_INT128__
/* The state of O'Neill's PCG64. */
static __uint128_t wide = 1;

static inline void
congruence(void)
{
	wide = wide * ((__uint128_t)2549297995355413924 << 64 | 4865540595714422341) + 1;
}
#endif

/* L'Ecuyer's MRG32k3a, in doubles. */
static double first[3] = { 12345, 12345, 12345 }, second[3] = { 12345, 12345, 12345 };

static inline void
recur(double *last, const double *factors, int64_t modulus)
{
	int64_t sum = 0;

	for (unsigned i = 0; i < 3; i++) {
		sum += (int64_t)(factors[i] * last[i]);
		last[i] = i < 2 ? last[i + 1] : (double)((sum % modulus + modulus) % modulus);
	}
}

static inline void
mrg(void)
{
	recur(first, (const double[]){ -810728, 1403580, 0 }, 4294967087);
	recur(second, (const double[]){ -1370589, 0, 527612 }, 4294944443);
}

/* Matsumoto and Nishimura's MT19937. The whole table is renewed when the cursor reaches its end. */
enum { LENGTH = 624, MIDDLE = 397 };

static uint32_t table[LENGTH];
static unsigned cursor = LENGTH;

static inline void
sow(uint32_t seed)
{
	table[0] = seed;
	for (uint32_t i = 1; i < LENGTH; i++)
		table[i] = 1812433253 * (table[i - 1] ^ table[i - 1] >> 30) + i;
}

static inline uint32_t
twist(void)
{
	for (unsigned i = 0; cursor == LENGTH && i < LENGTH; i++) {
		const uint32_t low = table[(i + 1) % LENGTH] << 1 >> 1, top = table[i] >> 31;

		table[i] =
			table[(i + MIDDLE) % LENGTH] ^ top << 30 ^ low >> 1 ^ low % 2 * 0x9908b0df;
	}
	cursor = cursor % LENGTH + 1;
	uint32_t word = table[cursor - 1];

	word ^= word >> 11;
	word ^= word << 7 & 0x9d2c5680;
	word ^= word << 15 & 0xefc60000;
	return word ^ word >> 18;
}
