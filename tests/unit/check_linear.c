/* The arithmetic under jumps: polynomials against single bits, and factors against their products.
 */
#include "../common/support.h"
#include "base/cpu.h"
#include "base/numeral.h"
#include "linear/factors.h"
#include "linear/polynomial.h"

enum { LIMBS = 7, ROOM = 2 * LIMBS + 2 };

static struct big
random_polynomial(uint64_t *limbs, uint64_t *seed)
{
	const size_t count = 1 + (size_t)random_below(seed, LIMBS);

	for (size_t i = 0; i < count; i++)
		limbs[i] = i + 1 < count ? random_word(seed) : random_bits(seed, 64) | 1;
	return big_view(limbs, count);
}

static void
check_polynomials(uint64_t seed)
{
	uint64_t limbs[5][ROOM] = { { 0 } };
	const struct big a = random_polynomial(limbs[0], &seed),
			 b = seed % 4 ? random_polynomial(limbs[1], &seed) : a;
	struct big product = { limbs[2], 0 }, quotient = { limbs[3], 0 };

	for (size_t i = 0; i < big_bits(&a); i++)
		for (size_t j = 0; big_has_bit(&a, i) && j < big_bits(&b); j++)
			limbs[4][(i + j) / 64] ^= (uint64_t)big_has_bit(&b, j) << (i + j) % 64;
	const struct big expected = big_view(limbs[4], ROOM);

	polynomial_multiply(&product, &a, &b);
	require(big_equals(&product, &expected), "a product is wrong");
	product.limbs[0] ^= !big_is(&b, 1);
	polynomial_divide(&product, &b, &quotient);
	require(big_equals(&quotient, &a) && big_is(&product, !big_is(&b, 1)),
	        "a quotient is wrong");
}

/* The counts of distinct primes are published ones. */
static void
check_factors(const char *text, size_t power, size_t primes)
{
	struct big number = { 0 }, product = { 0 };
	struct factors factors = { 0 };
	struct numeral numeral;

	require(numeral_parse(&numeral, text) && numeral_expand(&numeral, NULL, &number),
	        "%s cannot be written out", text);
	if (power)
		factors_include_units(&factors, BIG_OF(2), power);
	else
		factors_include(&factors, &number);
	factors_product(&factors, &product);
	require(big_equals(&product, &number) && factors_are_prime(&factors) &&
	                factors.count == primes,
	        "%s has %zu factors", text, factors.count);
	big_free(&number);
	big_free(&product);
	factors_free(&factors);
}

int
main(void)
{
	for (uint64_t seed = 0; seed < 400; seed++) {
		cpu_allow_vectors(seed % 2);
		check_polynomials(seed);
	}
	check_factors("1", 0, 0);
	check_factors("4099^3*4111", 0, 2);
	check_factors("3825123056546413051", 0,
	              3); /* it passes Miller and Rabin's test to base 36 */
	check_factors("2^64-59", 0, 1);
	check_factors("2^67-1", 67, 2);
	check_factors("2^256-1", 256, 11);
	check_factors("2^512-1", 512, 13);
	check_factors("2^1024-1", 1024, 16);
	check_factors("2^4096-1", 4096, 25);
	check_factors("2^19937-1", 19937, 1);
	return EXIT_SUCCESS;
}
