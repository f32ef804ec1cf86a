/* Trial division, two tables of published results, and then Pollard's rho in Brent's form. */
#include "linear/factors.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/numeral.h"
#include "linear/residues.h"

enum {
	TRIAL_MOST = 1 << 12,
	LAST_BASE = 41,
	/* A longer number takes seconds just to test. */
	TESTED_BITS_MOST = 1 << 13,
	/*
	 * With this, the rho method gives up within five seconds. In a number of 128 bits, it finds
	 * primes up to about 2^46.
	 */
	RHO_WORK = 1 << 26,
	RHO_BATCH = 128,
};

/* The primes of 2^128 + 1, 2^256 + 1 ... 2^2048 + 1 that are slow to find, less the greatest. */
static const char *const fermat_factors[] = {
	"59649589127497217",
	"1238926361552897",
	"7455602825647884208337395736200454918783366342657",
	"6487031809",
	"4659775785220018543264560743076778192897",
	"167988556341760475137",
	"3560841906445833920513",
};

/* Every n that is too long to test, up to the bits of a state, for which 2^n - 1 is prime. */
static const uint32_t mersenne_powers[] = {
	9689, 9941, 11213, 19937, 21701, 23209, 44497, 86243, 110503, 132049, 216091,
};

void
factors_free(struct factors *factors)
{
	for (size_t i = 0; i < factors->count; i++)
		big_free(&factors->at[i].value);
	memory_free(factors->at);
	*factors = (struct factors){ 0 };
}

static bool
is_listed_prime(const struct big *number)
{
	size_t ones = 0;

	for (size_t i = 0; i < number->count; i++)
		ones += count_ones(number->limbs[i]);
	for (size_t i = 0; i < COUNT_OF(mersenne_powers); i++)
		if (ones == mersenne_powers[i] && ones == big_bits(number))
			return true;
	return false;
}

/*
 * Miller and Rabin's test, of an odd number over the last base. With number - 1 = odd * 2^twos, a
 * prime takes base^odd to 1, or to -1 within fewer squarings than that.
 */
static bool
is_prime(const struct big *number)
{
	struct big less = { 0 }, odd = { 0 }, x = { 0 };
	size_t twos = 0;
	bool prime = true;

	big_copy(&less, number);
	big_copy(&odd, number);
	for (big_subtract(&less, BIG_OF(1)); twos == 0 || !big_has_bit(&odd, 0); twos++)
		(void)big_divide_word(&odd, 2);
	for (uint64_t base = 2; prime && base <= LAST_BASE; base++) {
		big_set(&x, base);
		big_raise(&x, &odd, number);
		prime = big_is(&x, 1) || big_equals(&x, &less);
		for (size_t i = 1; !prime && i < twos; i++) {
			big_raise(&x, BIG_OF(2), number);
			prime = big_equals(&x, &less);
		}
	}
	big_free(&less);
	big_free(&odd);
	big_free(&x);
	return prime;
}

/*
 * The walk x -> x^2 + c comes round modulo a prime p in about the square root of p steps. Then p
 * divides x less an earlier value, and so the product of all such differences.
 */
struct rho {
	struct modulus modulus;
	uint64_t *x, *mark, *product, *one, *spare, *next; /* the mark is negated */
	uint64_t steps_left;
};

static void
rho_step(struct rho *rho, uint64_t c)
{
	struct modulus *const modulus = &rho->modulus;
	const size_t size = modulus->limbs * sizeof *rho->x;

	big_store(BIG_OF(c), rho->next, modulus->limbs);
	residues_add_row(modulus, rho->next, rho->x, 1, rho->x);
	memcpy(rho->x, rho->next, size);
	residues_add_row(modulus, rho->next, rho->mark, 1, rho->one);
	memset(rho->spare, 0, size);
	residues_add_row(modulus, rho->spare, rho->product, 1, rho->next);
	memcpy(rho->product, rho->spare, size);
}

/*
 * Gives a divisor, or 1 when time is up. With c = 1 it takes one gcd for a batch of steps. That may
 * catch every prime at once, so later tries take a gcd at each step.
 */
static void
rho_walk(struct rho *rho, uint64_t c, struct big *divisor)
{
	const size_t limbs = rho->modulus.limbs;
	big_set(divisor, 1);

	big_store(BIG_OF(1), rho->product, limbs);
	for (uint64_t i = 1; big_is(divisor, 1) && rho->steps_left > 0; i++, rho->steps_left--) {
		if ((i & (i - 1)) == 0)
			residue_negate(&rho->modulus, rho->mark, rho->x);
		rho_step(rho, c);
		meter_tick(i);
		if (c == 1 && i % RHO_BATCH > 0)
			continue;
		const struct big product = big_view(rho->product, limbs);

		big_copy(divisor, &product);
		big_gcd(divisor, &rho->modulus.value);
	}
}

/* Gives a proper divisor of a composite number, or 1. */
static void
find_divisor(const struct big *number, unsigned failures, struct big *divisor)
{
	const size_t limbs = number->count;
	uint64_t *const all = memory_get(6 * limbs, sizeof *all);

	struct rho rho = { .x = all,
		           .mark = all + limbs,
		           .product = all + 2 * limbs,
		           .one = all + 3 * limbs,
		           .spare = all + 4 * limbs,
		           .next = all + 5 * limbs,
		           .steps_left = (RHO_WORK >> min64(failures, 8)) / limbs / limbs };
	modulus_set(&rho.modulus, number);
	big_copy(divisor, number);

	rho.one[0] = 1;
	meter_start("factoring", rho.steps_left);
	for (uint64_t c = 1; big_equals(divisor, number); c++)
		rho_walk(&rho, c, divisor);
	modulus_free(&rho.modulus);
	memory_free(all);
}

/* Gives a prime divisor that takes no search, or 1. */
static void
find_easy_prime(const struct big *number, struct big *prime)
{
	struct numeral numeral;

	for (uint64_t trial = 2; trial < TRIAL_MOST; trial++) {
		if (big_modulo(number, trial) == 0) {
			big_set(prime, trial);
			return;
		}
	}
	big_copy(prime, is_listed_prime(number) ? number : BIG_OF(1));
	for (size_t i = 0; big_is(prime, 1) && i < COUNT_OF(fermat_factors); i++) {
		(void)numeral_parse(&numeral, fermat_factors[i]);
		(void)numeral_expand(&numeral, NULL, prime);
		big_gcd(prime, number);
	}
}

/* Adds a divisor of a number over 1, with no power yet: a prime, or one that will not split. */
static void
add_factor(struct factors *factors, const struct big *number)
{
	struct big divisor = { 0 };

	memory_extend(&factors->at, factors->count + 1);
	struct factor *const factor = &factors->at[factors->count++];

	find_easy_prime(number, &factor->value);
	factor->prime = !big_is(&factor->value, 1);
	big_copy(&divisor, factor->prime ? BIG_OF(1) : number);
	while (!big_is(&divisor, 1)) {
		big_swap(&factor->value, &divisor);
		big_set(&divisor, 1);
		if (big_bits(&factor->value) > TESTED_BITS_MOST)
			break;
		factor->prime = is_prime(&factor->value);
		if (!factor->prime)
			find_divisor(&factor->value, factors->failures, &divisor);
	}
	factors->failures += !factor->prime;
	big_free(&divisor);
}

void
factors_include(struct factors *factors, const struct big *number)
{
	struct big rest = { 0 }, remainder = { 0 }, quotient = { 0 };

	big_copy(&rest, number);
	for (size_t i = 0; !big_is(&rest, 1); i++) {
		if (i == factors->count)
			add_factor(factors, &rest);
		for (uint64_t power = 1;; power++) {
			big_copy(&remainder, &rest);
			big_divide(&remainder, &factors->at[i].value, &quotient);
			if (remainder.count > 0)
				break;
			big_swap(&rest, &quotient);
			factors->at[i].power = max64(factors->at[i].power, power);
		}
	}
	big_free(&rest);
	big_free(&remainder);
	big_free(&quotient);
}

/* base^d - 1 divides it for each d that divides the power. Those are easier, and go first. */
void
factors_include_units(struct factors *factors, const struct big *base, size_t power)
{
	struct big number = { 0 };

	for (size_t d = 1; d <= power; d++) {
		if (power % d > 0)
			continue;
		big_copy(&number, base);
		big_raise(&number, BIG_OF(d), NULL);
		big_subtract(&number, BIG_OF(1));
		factors_include(factors, &number);
	}
	big_free(&number);
}

void
factor_multiply(struct big *number, const struct factor *factor)
{

	for (uint64_t i = 0; i < factor->power; i++)
		big_times(number, &factor->value);
}

void
factors_product(const struct factors *factors, struct big *product)
{
	big_set(product, 1);

	for (size_t i = 0; i < factors->count; i++)
		factor_multiply(product, &factors->at[i]);
}

bool
factors_are_prime(const struct factors *factors)
{
	for (size_t i = 0; i < factors->count; i++)
		if (factors->at[i].power > 0 && !factors->at[i].prime)
			return false;
	return true;
}
