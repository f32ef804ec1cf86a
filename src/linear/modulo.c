/*
 * A part that is affine modulo m. Either each word is a number, or all are the digits of one, as
 * the value and the carry of multiply-with-carry are. With a 1 before them, its d numbers make a
 * vector on which a round is linear, so the walk's first vectors v0 ... vd span all the later ones.
 *
 * An element is a vector, followed by multiples of v0 ... vd that sum to it. Those multiply as the
 * coefficients of polynomials do, since vi times vj is v(i+j).
 */
#include "base/machine.h"
#include "base/meter.h"
#include "linear/part.h"
#include "linear/residues.h"

enum {
	/* So many digits are tried in all 120 orders; more, only as a table and a carry. */
	ANY_ORDER_MOST = 5,
	DIGITS_MOST = 260,
	MIDPOINTS = 64,
};

struct modulo {
	struct modulus modulus;
	struct row_space space;
	size_t digits, numbers;            /* words for each number, and d */
	struct big number, spare, sums[2]; /* with room for any number */
	uint64_t *vectors[4];              /* to work in; each has room for values too */
	uint64_t *walk, *coefficients;     /* v0 ... v2d, and a multiple for each */
};

/* The radix of a digit may be 2^64. It is kept in the caller's two limbs. */
static struct big
radix_of(const struct part *part, size_t word, uint64_t *limbs)
{
	limbs[0] = part->rounds->lasts[part->places[word]] + 1;
	limbs[1] = limbs[0] == 0;
	return big_view(limbs, 2);
}

/* Puts one of the numbers of some values in own->number. */
static void
read_number(const struct part *part, const uint64_t *values, size_t index)
{
	struct modulo *const own = part->own;
	uint64_t limbs[2];

	own->number.count = 0;
	for (size_t i = (index + 1) * own->digits; i-- > index * own->digits;) {
		const struct big radix = radix_of(part, i, limbs);

		big_set(&own->spare, values[i]);
		if (own->number.count > 0)
			big_add_times(&own->spare, &own->number, &radix);
		big_swap(&own->number, &own->spare);
	}
}

static void
read_vector(const struct part *part, const uint64_t *values, uint64_t *vector)
{
	struct modulo *const own = part->own;

	big_store(BIG_OF(1), vector, own->modulus.limbs);
	for (size_t i = 0; i < own->numbers; i++) {
		read_number(part, values, i);
		residue_set(&own->modulus, vector + (i + 1) * own->modulus.limbs, &own->number);
	}
}

/* The reverse of read_number(). It changes own->number. */
static void
write_number(const struct part *part, uint64_t *values, size_t index)
{
	struct modulo *const own = part->own;
	size_t word = index * own->digits;
	uint64_t limbs[2];

	for (; word + 1 < (index + 1) * own->digits; word++) {
		const struct big radix = radix_of(part, word, limbs);

		big_divide(&own->number, &radix, &own->spare);
		values[word] = big_word(&own->number, 0);
		big_swap(&own->number, &own->spare);
	}
	values[word] = big_word(&own->number, 0);
}

static bool
evaluate(struct part *part, const uint64_t *vector, uint64_t *values)
{
	struct modulo *const own = part->own;
	const size_t limbs = own->modulus.limbs;

	for (size_t i = 0; i < own->numbers; i++) {
		const struct big number = big_view(vector + (i + 1) * limbs, limbs);

		big_copy(&own->number, &number);
		write_number(part, values, i);
	}
	return true;
}

static void
combine(struct part *part, uint64_t *result, const uint64_t *a, const uint64_t *b,
        const uint64_t *c)
{
	struct modulo *const own = part->own;
	uint64_t *const sum = own->vectors[0], *const term = own->vectors[1],
			*const sign = own->vectors[2];

	read_vector(part, a, sum);
	if (b != c) {
		read_vector(part, c, term);
		residues_add_row(&own->modulus, sum, term, own->numbers + 1, term);
		read_vector(part, b, term);
		residue_negate(&own->modulus, sign, term);
		residues_add_row(&own->modulus, sum, term, own->numbers + 1, sign);
	}
	(void)evaluate(part, sum, result);
}

static bool
express(struct part *part, const uint64_t *values, uint64_t *element)
{
	read_vector(part, values, element);
	return row_space_solve(&((struct modulo *)part->own)->space, element);
}

static void
multiply(struct part *part, uint64_t *product, const uint64_t *a, const uint64_t *b)
{
	struct modulo *const own = part->own;
	const size_t width = own->numbers + 1, limbs = own->modulus.limbs;

	words_clear(own->coefficients, part->size);
	for (size_t i = 0; i < width; i++)
		residues_add_row(&own->modulus, own->coefficients + i * limbs, a + part->key, width,
		                 b + part->key + i * limbs);
	words_clear(product, part->key);
	for (size_t i = 0; i < 2 * width - 1; i++)
		residues_add_row(&own->modulus, product, own->walk + i * part->key, width,
		                 own->coefficients + i * limbs);
	(void)row_space_solve(&own->space, product);
}

/*
 * Modulo a prime p, the order of an invertible matrix divides p^e times the lcm of p^j - 1 for j up
 * to d, where p^e is the least power over d. Each further factor p of m may add 1 to e.
 */
static void
include_prime(struct part *part, const struct factor *prime, size_t least)
{
	const size_t numbers = ((struct modulo *)part->own)->numbers;
	struct factor more = *prime;

	more.power += big_is_less(BIG_OF(numbers), &prime->value) ? 0 : highest_one(numbers);
	factors_include(&part->factors, &prime->value);
	big_set(&part->cycle, 1);
	factor_multiply(&part->cycle, &more);
	factors_include(&part->factors, &part->cycle);
	for (size_t j = least; j <= numbers; j++)
		factors_include_units(&part->factors, &prime->value, j);
}

/* A good generator needs only j = d, so that is tried first. */
static bool
bound(struct part *part)
{
	const struct modulo *const own = part->own;
	uint64_t *const element = rounds_words(part->rounds, part->size);
	struct factors primes = { 0 };

	factors_include(&primes, &own->modulus.value);
	const bool factored = factors_are_prime(&primes);

	if (factored) {
		for (size_t i = 0; i < primes.count; i++)
			include_prime(part, &primes.at[i], own->numbers);
		factors_product(&part->factors, &part->cycle);
		part_raise(part, element, part->forward, &part->cycle);
		for (size_t i = 0; !part_is_one(part, element) && i < primes.count; i++)
			include_prime(part, &primes.at[i], 1);
	}
	factors_free(&primes);
	return factored;
}

static void
free_own(struct part *part)
{
	modulus_free(&((struct modulo *)part->own)->modulus);
}

/* Until it is on its cycle, each round at least halves the values that a part can still reach. */
static bool
learn(struct part *part)
{
	struct modulo *const own = part->own;
	struct rounds *const rounds = part->rounds;
	const size_t width = own->numbers + 1, limbs = own->modulus.limbs;
	const uint64_t tail = (uint64_t)own->numbers * big_bits(&own->modulus.value);
	uint64_t *const before = own->vectors[2], *const values = own->vectors[3];

	own->space = (struct row_space){ &own->modulus, width, NULL };
	part_size_elements(part, 2 * width * limbs);
	own->coefficients = rounds_words(rounds, part->size);
	own->walk = rounds_words(rounds, (uint64_t)width * part->size);
	own->space.rows = rounds_words(rounds, row_space_limbs(&own->space));
	if (!part_walk(part, part->first, tail))
		return false;
	part->key = width * limbs;
	part->cost = (uint64_t)width * (width + 4) * (limbs == 1 ? 20 : 60 * limbs);
	part->lead += tail + 1;
	words_copy(before, part->first, part->count);
	words_copy(values, part->first, part->count);
	meter_start("finding the recurrence", 0);
	for (size_t i = 0; i < 2 * width - 1; i++) {
		if (!part_walk(part, values, 1))
			return false;
		read_vector(part, values, own->walk + i * part->key);
		if (i < width)
			row_space_add(&own->space, own->walk + i * part->key, i);
	}
	words_copy(part->one, own->walk, part->key);
	words_copy(part->forward, own->walk + part->key, part->key);
	return evaluate(part, part->one, part->first) && row_space_solve(&own->space, part->one) &&
	       row_space_solve(&own->space, part->forward) && express(part, before, part->back);
}

/* Puts in own->sums[pair] the sum of a number of the first two vectors, or of the last two. */
static void
add_pair(const struct part *part, size_t pair, size_t index)
{
	struct modulo *const own = part->own;

	own->sums[pair].count = 0;
	for (size_t i = 0; i < 2; i++) {
		read_number(part, own->vectors[2 * pair + i], index);
		big_add_product(&own->sums[pair], &own->number, 1);
	}
}

/* Draws two values, from the walk or at random, and two between them that have the same sum. */
static void
draw_midpoints(struct part *part, bool from_walk)
{
	struct modulo *const own = part->own;

	for (size_t j = 0; j < 2; j++) {
		part_read(part, rounds_sample(part->rounds), own->vectors[j]);
		for (size_t i = 0; !from_walk && i < part->count; i++)
			own->vectors[j][i] = rounds_value(part->rounds, part->places[i]);
	}
	for (size_t index = 0; index < own->numbers; index++) {
		add_pair(part, 0, index);
		const uint64_t odd = big_divide_word(&own->sums[0], 2);

		for (uint64_t j = 0; j < 2; j++) {
			big_set(&own->number, j * odd);
			big_add_product(&own->number, &own->sums[0], 1);
			write_number(part, own->vectors[2 + j], index);
		}
	}
}

/*
 * If a + b = c + d, then F(a) + F(b) - F(c) - F(d) is a multiple of m, and the gcd of many is m.
 * Random values may overflow in the step, so they are used only if the walk's all give 0.
 */
static bool
find_modulus(struct part *part, struct big *modulus, bool from_walk)
{
	struct modulo *const own = part->own;

	for (size_t i = 0; !big_is(modulus, 1) && i < MIDPOINTS; i++) {
		draw_midpoints(part, from_walk);
		for (size_t j = 0; j < 4; j++)
			if (!part_try(part, own->vectors[j], own->vectors[j]))
				return false;
		for (size_t index = 0; index < own->numbers; index++) {
			add_pair(part, 0, index);
			add_pair(part, 1, index);
			const bool less = big_is_less(&own->sums[0], &own->sums[1]);

			big_subtract(&own->sums[less], &own->sums[!less]);
			big_gcd(modulus, &own->sums[less]);
		}
	}
	return true;
}

static bool
try_modulus(struct part *part, const struct big *modulus)
{
	struct modulo *const own = part->own;

	if (big_bits(modulus) <= 1)
		return false;
	modulus_set(&own->modulus, modulus);
	return own->modulus.limbs <= own->digits && check_part(part) && learn(part);
}

/* The modulus is the range of a number, or else the walk shows it. */
static bool
try_layout(struct part *part, size_t digits)
{
	struct modulo *const own = part->own;
	struct report *const report = part->rounds->report;
	struct big modulus = { 0 };

	own->digits = digits;
	own->numbers = part->count / digits;
	part_read(part, part->rounds->lasts, own->vectors[0]);
	read_number(part, own->vectors[0], 0);
	big_set(&modulus, 1);
	big_add_product(&modulus, &own->number, 1);
	bool fits = try_modulus(part, &modulus);

	modulus.count = 0;
	fits = fits || (!report->failed && find_modulus(part, &modulus, true) &&
	                (modulus.count > 0 || find_modulus(part, &modulus, false)) &&
	                try_modulus(part, &modulus));
	big_free(&modulus);
	return fits;
}

static void
swap_words(struct part *part, size_t i, size_t j)
{
	const size_t place = part->places[i];
	const uint64_t value = part->first[i];

	part->places[i] = part->places[j];
	part->first[i] = part->first[j];
	part->places[j] = place;
	part->first[j] = value;
}

/* NOLINTBEGIN(misc-no-recursion): at most ANY_ORDER_MOST deep. */

/* Tries the words as digits, in each order of those from `fixed` on. */
static bool
try_orders(struct part *part, size_t fixed)
{
	if (fixed == part->count)
		return try_layout(part, part->count);
	for (size_t i = fixed; i < part->count && !part->rounds->report->failed; i++) {
		swap_words(part, fixed, i);
		if (try_orders(part, fixed + 1))
			return true;
		swap_words(part, fixed, i);
	}
	return false;
}

/* NOLINTEND(misc-no-recursion) */

/* The carry is the highest digit, and is listed last or first. The lowest is where a cursor is. */
static bool
try_rotations(struct part *part)
{
	const size_t table = part->count - 1;

	for (size_t tried = 1; tried <= 2 * table && !part->rounds->report->failed; tried++) {
		if (try_layout(part, part->count))
			return true;
		for (size_t i = 1; i < table; i++)
			swap_words(part, i - 1, i);
		for (size_t i = 1; tried == table && i <= table; i++)
			swap_words(part, i - 1, i);
	}
	return false;
}

bool
part_fit_modulo(struct part *part)
{
	static const struct algebra algebra = { combine, multiply, evaluate,
		                                express, bound,    free_own };
	struct rounds *const rounds = part->rounds;
	struct modulo *const own = rounds_array(rounds, 1, sizeof *own);

	uint64_t **const numbers[] = { &own->number.limbs, &own->spare.limbs, &own->sums[0].limbs,
		                       &own->sums[1].limbs };

	for (size_t i = 0; i < COUNT_OF(numbers); i++) {
		*numbers[i] = rounds_words(rounds, part->count + 4);
		own->vectors[i] = rounds_words(rounds, 2 * part->count);
	}
	part->own = own;
	part->algebra = &algebra;
	if (try_layout(part, 1) ||
	    (part->count > 1 && part->count <= DIGITS_MOST &&
	     (part->count <= ANY_ORDER_MOST ? try_orders(part, 0) : try_rotations(part))))
		return true;
	free_own(part);
	return false;
}
