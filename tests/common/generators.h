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

/* The same congruence as PCG64's, where a compiler has no type of 128 bits. */
static uint64_t lower = 1, upper;

static inline void
halves(void)
{
	const uint64_t factor = 4865540595714422341, increment = 1442695040888963407;
	const uint64_t a = lower >> 32, b = lower & UINT32_MAX, c = factor >> 32,
		       d = factor & UINT32_MAX;
	const uint64_t middle = a * d + (b * d >> 32), other = b * c + (middle & UINT32_MAX);

	upper = upper * factor + lower * 2549297995355413924 + a * c + (middle >> 32) +
	        (other >> 32);
	lower = lower * factor + increment;
	upper += lower < increment;
}

/* O'Neill's PCG32, with its output. */
static uint64_t position = 42, stream = 109;

static inline uint32_t
permuted(void)
{
	const uint32_t word = (uint32_t)((position ^ position >> 18) >> 27),
		       turn = (uint32_t)(position >> 59);

	position = position * 6364136223846793005 + stream;
	return turn == 0 ? word : word >> turn | word << (32 - turn);
}

/* Marsaglia's KISS of 1999. */
static uint32_t mixed[4] = { 362436069, 521288629, 123456789, 380116160 };

static inline void
kiss(void)
{
	mixed[0] = 36969 * (mixed[0] & 65535) + (mixed[0] >> 16);
	mixed[1] = 18000 * (mixed[1] & 65535) + (mixed[1] >> 16);
	mixed[2] ^= mixed[2] << 17;
	mixed[2] ^= mixed[2] >> 13;
	mixed[2] ^= mixed[2] << 5;
	mixed[3] = 69069 * mixed[3] + 1234567;
}

/* L'Ecuyer's lfsr113. Each register has a few low bits that it ignores. */
static uint32_t registers[4] = { 12345, 12345, 12345, 12345 };

static inline void
lfsr113(void)
{
	static const unsigned shifts[4][4] = {
		{ 6, 13, 1, 18 }, { 2, 27, 3, 2 }, { 13, 21, 4, 7 }, { 3, 12, 7, 13 }
	};

	for (unsigned i = 0; i < 4; i++) {
		const uint32_t z = registers[i];
		const unsigned *const by = shifts[i];

		registers[i] = (z >> by[2] << by[2] << by[3]) ^ ((z << by[0] ^ z) >> by[1]);
	}
}

/* Park and Miller's generator by Schrage's method, with a guard against a seed of 0. */
static int32_t minimal = 1;

static inline void
lehmer(void)
{
	if (minimal == 0)
		minimal = 123459876;
	minimal = 16807 * (minimal % 127773) - 2836 * (minimal / 127773);
	if (minimal < 0)
		minimal += 2147483647;
}
