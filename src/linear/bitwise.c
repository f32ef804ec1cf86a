/*
 * A part that is affine over GF(2). Its walk v0, v1... satisfies a polynomial f: the sum of those
 * vi for which f has x^i is 0. Then vn is the same sum for x^n modulo f.
 *
 * f comes from one bit of each vi, the parity under a random mask. A sequence that satisfies f is
 * the series of a fraction whose denominator is f. For f of degree d, Euclid's algorithm finds it
 * from 2d terms; that is Berlekamp and Massey's method. f is made to have the factor x + 1, so that
 * a constant in the step cancels.
 */
#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "linear/part.h"
#include "linear/polynomial.h"

enum {
	/*
	 * A random mask misses a factor of degree d with a chance of 2^-d. Even for the worst f,
	 * one attempt in 40 succeeds.
	 */
	ATTEMPTS = 1000,
	SMALL_DEGREE = 64,
	/* Keeping the first values halves the time for the Mersenne Twister, in 100 MB. */
	KEPT_BYTES_MOST = 1 << 27,
};

struct bitwise {
	struct big f, product, series, spare;
	struct euclid euclid;
	uint64_t *mask, flip, *values, *sum;
	uint64_t *kept; /* v0, v1... if there is room */
	size_t kept_count;
};

static void
combine(struct part *part, uint64_t *result, const uint64_t *a, const uint64_t *b,
        const uint64_t *c)
{
	for (size_t i = 0; i < part->count; i++)
		result[i] = a[i] ^ b[i] ^ c[i];
}

static void
reduce_product(const struct part *part, uint64_t *element, const struct big *a, const struct big *b)
{
	struct bitwise *const own = part->own;

	polynomial_multiply(&own->product, a, b);
	polynomial_divide(&own->product, &own->f, NULL);
	big_store(&own->product, element, part->size);
}

static void
multiply(struct part *part, uint64_t *product, const uint64_t *a, const uint64_t *b)
{
	const struct big first = big_view(a, part->size), second = big_view(b, part->size);

	reduce_product(part, product, &first, &second);
}

static bool
sum_walk(const struct part *part, const struct big *polynomial, uint64_t *sum)
{
	const struct bitwise *const own = part->own;
	const size_t count = part->count, bits = big_bits(polynomial);
	const bool walks = bits > own->kept_count;

	words_copy(own->values, part->first, count);
	words_clear(sum, count);
	for (size_t bit = 0; bit < bits; bit++) {
		const uint64_t *const values = walks ? own->values : own->kept + bit * count;

		if (big_has_bit(polynomial, bit))
			for (size_t i = 0; i < count; i++)
				sum[i] ^= values[i];
		if (walks && !part_walk(part, own->values, 1))
			return false;
		meter_add(count);
	}
	return true;
}

static bool
evaluate(struct part *part, const uint64_t *element, uint64_t *values)
{
	const struct big polynomial = big_view(element, part->size);

	return sum_walk(part, &polynomial, values);
}

/*
 * Takes so many rounds from own->values, and makes the series of their bits, the first the highest.
 * Values that may be off the walk are only tried.
 */
static bool
take_series(const struct part *part, size_t length, bool on_walk)
{
	struct bitwise *const own = part->own;
	uint64_t *const values = own->values;

	words_clear(own->series.limbs, length / 64 + 1);
	for (size_t bit = length; bit-- > 0;) {
		const size_t taken = length - 1 - bit;
		uint64_t masked = own->flip;

		if (on_walk && taken < own->kept_count)
			words_copy(own->kept + taken * part->count, values, part->count);
		for (size_t i = 0; i < part->count; i++)
			masked ^= values[i] & own->mask[i];
		own->series.limbs[bit / 64] |= (uint64_t)(count_ones(masked) % 2) << bit % 64;
		if (!(on_walk ? part_walk(part, values, 1) : part_try(part, values, values)))
			return false;
		meter_add(part->count);
	}
	big_trim(&own->series, length / 64 + 1);
	return true;
}

/*
 * The walk from these values is the series of a fraction over f. Puts its numerator in own->series.
 */
static bool
find_numerator(const struct part *part, const uint64_t *values, bool on_walk)
{
	struct bitwise *const own = part->own;
	const size_t degree = big_bits(&own->f) - 1;

	words_copy(own->values, values, part->count);
	if (!take_series(part, degree, on_walk))
		return false;
	polynomial_multiply(&own->product, &own->series, &own->f);
	polynomial_set(&own->spare, degree);
	polynomial_divide(&own->product, &own->spare, &own->series);
	return true;
}

/* A round multiplies the numerator by x, so the element is the ratio of two numerators. */
static bool
express(struct part *part, const uint64_t *values, uint64_t *element)
{
	struct bitwise *const own = part->own;

	if (!find_numerator(part, part->first, true))
		return false;
	polynomial_euclid(&own->euclid, &own->f, &own->series, 1);
	if (!find_numerator(part, values, false))
		return false;
	reduce_product(part, element, &own->series, &own->euclid.factors[1]);
	return true;
}

/* Divides `rest` by all its factors that divide `common`. Gives the most times any does. */
static uint64_t
remove_common(struct bitwise *own, struct big *rest, const struct big *common)
{
	for (uint64_t times = 0;; times++) {
		polynomial_euclid(&own->euclid, rest, common, 0);
		if (big_is(&own->euclid.remainders[0], 1))
			return times;
		polynomial_divide(rest, &own->euclid.remainders[0], &own->euclid.quotient);
		big_swap(rest, &own->euclid.quotient);
	}
}

/*
 * x^(2^d) - x is the product of the primes whose degrees divide d, and modulo those the order of x
 * divides 2^d - 1. A prime that comes t times adds the least power of two from t up. A gcd is slow,
 * so the first pass takes one past small degrees only when x^(2^d) has come back to x.
 */
static bool
bound(struct part *part)
{
	struct bitwise *const own = part->own;
	struct big *const rest = &own->series, *const power = &own->spare,
			  *const other = &own->product;
	uint64_t most = 1;

	polynomial_multiply(rest, &own->f, BIG_OF(1));
	for (unsigned pass = 0; pass < 2; pass++) {
		polynomial_set(power, 1);
		meter_start("finding the cycle", big_bits(rest) * part->cost);
		for (size_t d = 1; d < big_bits(rest); d++, meter_add(part->cost)) {
			polynomial_multiply(other, power, power);
			polynomial_divide(other, rest, NULL);
			big_swap(power, other);
			if (pass == 0 && d > SMALL_DEGREE && !big_is(power, 2))
				continue;
			polynomial_set(other, 1);
			polynomial_add_product(other, power, BIG_OF(1));
			const uint64_t times = remove_common(own, rest, other);

			if (times > 0)
				factors_include_units(&part->factors, BIG_OF(2), d);
			while (most < times)
				most *= 2;
		}
	}
	factors_include(&part->factors, BIG_OF(most));
	return true;
}

static void
make_room(struct part *part, size_t bits, size_t likely_bits)
{
	struct bitwise *const own = part->own = rounds_array(part->rounds, 1, sizeof *own);

	const uint64_t kept = (uint64_t)(likely_bits + 1) * part->count * sizeof *own->kept;
	struct euclid *const euclid = &own->euclid;
	uint64_t **const all[] = { &own->f.limbs,
		                   &own->product.limbs,
		                   &own->series.limbs,
		                   &own->spare.limbs,
		                   &euclid->remainders[0].limbs,
		                   &euclid->remainders[1].limbs,
		                   &euclid->factors[0].limbs,
		                   &euclid->factors[1].limbs,
		                   &euclid->quotient.limbs };

	for (size_t i = 0; i < COUNT_OF(all); i++)
		*all[i] = rounds_words(part->rounds, bits / 32 + 4);
	own->kept_count = kept <= KEPT_BYTES_MOST && memory_covers(2 * kept) ? likely_bits + 1 : 0;
	own->kept = rounds_words(part->rounds, own->kept_count * part->count);
	own->mask = rounds_words(part->rounds, part->count);
	own->values = rounds_words(part->rounds, part->count);
	own->sum = rounds_words(part->rounds, part->count);
}

/*
 * Looks for an f of at most this degree. It must hold for whole values, and have no factor x, which
 * would mean that part->first is not yet on the cycle. If there is none, part->first is moved
 * further along the walk.
 */
static bool
find_polynomial(struct part *part, size_t degree)
{
	struct bitwise *const own = part->own;
	uint64_t terms = 0;

	for (size_t i = 0; i < part->count; i++)
		own->mask[i] = random_next(&part->rounds->random);
	own->flip = !own->flip;
	words_copy(own->values, part->first, part->count);
	meter_start("finding the polynomial", 3 * (uint64_t)degree * part->count);
	if (!take_series(part, 2 * degree, true))
		return false;
	polynomial_set(&own->spare, 2 * degree);
	polynomial_euclid(&own->euclid, &own->spare, &own->series, degree);
	big_swap(&own->f, &own->euclid.factors[1]);
	for (size_t i = 0; i < own->f.count; i++)
		terms += count_ones(own->f.limbs[i]);
	if (big_has_bit(&own->f, 0) && terms % 2 == 0 && sum_walk(part, &own->f, own->sum) &&
	    big_view(own->sum, part->count).count == 0)
		return true;
	part->lead += degree;
	(void)part_walk(part, part->first, degree);
	return false;
}

/* The degree is at most the bits plus 1. The first guess counts only bits that samples set. */
bool
part_fit_bitwise(struct part *part)
{
	static const struct algebra algebra = { combine, multiply, evaluate, express, bound, NULL };
	const struct rounds *const rounds = part->rounds;
	size_t degree = 1, guess = 1, attempts = 0;

	for (size_t i = 0; i < part->count; i++) {
		const uint64_t last = rounds->lasts[part->places[i]];
		uint64_t seen = 0;

		if ((last & (last + 1)) != 0)
			return false;
		for (size_t j = 0; j < SAMPLES; j++)
			seen |= rounds->samples[j * rounds->system->size + part->places[i]];
		degree += count_ones(rounds->system->lasts[part->places[i]] | last);
		guess += count_ones(seen);
	}
	part->algebra = &algebra;
	if (!check_part(part))
		return false;
	make_room(part, degree, guess);
	while (!find_polynomial(part, attempts == 0 ? guess : degree))
		if (++attempts == ATTEMPTS || rounds->report->failed)
			return false;
	struct bitwise *const own = part->own;

	part_size_elements(part, own->f.count);
	part->cost = 100 + 40 * part->size + part->size * part->size;
	part->one[0] = 1;
	reduce_product(part, part->forward, BIG_OF(2), BIG_OF(1));
	for (size_t i = 0; i < part->size; i++)
		part->back[i] = big_bits_below(&own->f, 64 * i + 65);
	return true;
}
