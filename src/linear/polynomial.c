/* Schoolbook multiplication and long division, with 64 coefficients for a digit. */
#include "linear/polynomial.h"

#include "base/cpu.h"
#include "base/machine.h"

#define ADD_ROW CPU_CHOOSE_ON_X86(polynomial_add_row_vector, polynomial_add_row)

/* Each four bits of a limb pick one of the word's sixteen multiples, which have 67 bits. */
void
polynomial_add_row(uint64_t *sum, const uint64_t *limbs, size_t count, uint64_t word)
{
	struct wide multiples[16] = { { 0, 0 }, { 0, word } };

	for (unsigned i = 2; i < 16; i += 2) {
		multiples[i] = wide_add(multiples[i / 2], multiples[i / 2]);
		multiples[i + 1] = (struct wide){ multiples[i].high, multiples[i].low ^ word };
	}
	for (size_t i = 0; i < count; i++) {
		struct wide product = { 0 };

		UNROLLED
		for (int shift = 60; shift >= 0; shift -= 4) {
			const struct wide multiple = multiples[limbs[i] >> shift & 15];

			product = (struct wide){ (product.high << 4 | product.low >> 60) ^
				                         multiple.high,
				                 product.low << 4 ^ multiple.low };
		}
		sum[i] ^= product.low;
		sum[i + 1] ^= product.high;
	}
}

/* Pads it with zeros to at least so many limbs, until it is trimmed. */
static void
pad(struct big *polynomial, size_t count)
{
	while (polynomial->count < count)
		polynomial->limbs[polynomial->count++] = 0;
}

void
polynomial_set(struct big *polynomial, size_t power)
{
	polynomial->count = 0;
	pad(polynomial, power / 64 + 1);
	polynomial->limbs[power / 64] = UINT64_C(1) << power % 64;
}

void
polynomial_add_product(struct big *sum, const struct big *a, const struct big *b)
{
	row_adder *const add_row = ADD_ROW;

	pad(sum, a->count + b->count);
	for (size_t i = 0; i < b->count; i++)
		add_row(sum->limbs + i, a->limbs, a->count, b->limbs[i]);
	big_trim(sum, sum->count);
}

/* In a square, the products of different limbs come in pairs, and cancel. */
void
polynomial_multiply(struct big *product, const struct big *a, const struct big *b)
{
	product->count = 0;
	if (a->limbs != b->limbs) {
		polynomial_add_product(product, a, b);
		return;
	}
	pad(product, 2 * a->count);
	for (size_t i = 0; i < a->count; i++)
		ADD_ROW(product->limbs + 2 * i, a->limbs + i, 1, a->limbs[i]);
	big_trim(product, product->count);
}

/* x^126 / first, for a word whose top bit is set. The same is asked for again and again. */
static uint64_t
reciprocal_of(uint64_t first)
{
	static uint64_t known, reciprocal;

	if (first != known) {
		reciprocal = 0;
		for (uint64_t top = UINT64_C(1) << 63, i = 0; i < 64; i++) {
			reciprocal = reciprocal << 1 | top >> 63;
			top = (top ^ (first & -(top >> 63))) << 1;
		}
		known = first;
	}
	return reciprocal;
}

/* With no carries, a digit of the quotient depends only on the first 64 bits of each side. */
void
polynomial_divide(struct big *polynomial, const struct big *divisor, struct big *quotient)
{
	const size_t bits = big_bits(divisor), length = big_bits(polynomial);
	const size_t count = length < bits ? 0 : (length - bits) / 64 + 1;
	const uint64_t reciprocal = reciprocal_of(big_bits_below(divisor, bits));
	row_adder *const add_row = ADD_ROW;

	for (size_t i = count; i-- > 0;) {
		uint64_t product[2] = { 0 };

		add_row(product, &reciprocal, 1, big_bits_below(polynomial, 64 * i + bits + 63));
		const uint64_t digit = product[1] << 1 | product[0] >> 63;

		add_row(polynomial->limbs + i, divisor->limbs, divisor->count, digit);
		if (quotient)
			quotient->limbs[i] = digit;
	}
	big_trim(polynomial, polynomial->count);
	if (quotient)
		big_trim(quotient, count);
}

void
polynomial_euclid(struct euclid *euclid, const struct big *a, const struct big *b, size_t bits)
{
	struct big *const remainders = euclid->remainders, *const factors = euclid->factors;

	polynomial_multiply(&remainders[0], a, BIG_OF(1));
	polynomial_multiply(&remainders[1], b, BIG_OF(1));
	factors[0].count = 0;
	polynomial_set(&factors[1], 0);
	while (big_bits(&remainders[1]) > bits) {
		polynomial_divide(&remainders[0], &remainders[1], &euclid->quotient);
		polynomial_add_product(&factors[0], &factors[1], &euclid->quotient);
		big_swap(&remainders[0], &remainders[1]);
		big_swap(&factors[0], &factors[1]);
	}
}
