#include "base/big.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/modular.h"

void
big_free(struct big *big)
{
	memory_free(big->limbs);
	*big = (struct big){ 0 };
}

size_t
big_bits(const struct big *big)
{
	return big->count > 0 ? 64 * big->count - 63 + highest_one(big->limbs[big->count - 1]) : 0;
}

uint64_t
big_bits_below(const struct big *big, size_t end)
{
	const uint64_t lower = end < 64 ? 0 : big_word(big, end / 64 - 1);

	return lower >> end % 64 | big_word(big, end / 64) << 1 << (63 - end % 64);
}

void
big_copy(struct big *big, const struct big *other)
{
	memory_extend(&big->limbs, other->count);
	for (size_t i = 0; i < other->count; i++)
		big->limbs[i] = other->limbs[i];
	big_trim(big, other->count);
}

void
big_set_wide(struct big *big, struct wide value)
{
	if (wide_is_negative(value))
		value = wide_negate(value);
	big_copy(big, &(struct big){ (uint64_t[]){ value.low, value.high }, 2 });
}

void
big_set(struct big *big, uint64_t value)
{
	big_copy(big, BIG_OF(value));
}

void
big_multiply(struct big *big, uint64_t factor)
{
	struct wide column = { 0 };

	if (factor == 1)
		return;
	memory_extend(&big->limbs, big->count + 1);
	for (size_t i = 0; i < big->count; i++) {
		column = wide_multiply_add(big->limbs[i], factor, column.high);
		big->limbs[i] = column.low;
	}
	big->limbs[big->count] = column.high;
	big_trim(big, big->count + 1);
}

/* Adds big * factor to some limbs, as many as it has, and returns the carry. */
static uint64_t
add_row(uint64_t *limbs, const struct big *big, uint64_t factor)
{
	const struct big row = *big;
	uint64_t carry = 0;

	for (size_t i = 0; i < row.count; i++) {
		const struct wide column = wide_multiply_add(row.limbs[i], factor, carry);

		limbs[i] += column.low;
		carry = column.high + (limbs[i] < column.low);
	}
	return carry;
}

/* The same, but it subtracts, and returns the borrow. */
static uint64_t
subtract_row(uint64_t *limbs, const struct big *big, uint64_t factor)
{
	const struct big row = *big;
	uint64_t borrow = 0;

	for (size_t i = 0; i < row.count; i++) {
		const struct wide column = wide_multiply_add(row.limbs[i], factor, borrow);

		borrow = column.high + (limbs[i] < column.low);
		limbs[i] -= column.low;
	}
	return borrow;
}

void
big_add_times(struct big *sum, const struct big *a, const struct big *b)
{
	const size_t count = (size_t)max64(sum->count, a->count + b->count) + 1;

	memory_extend(&sum->limbs, count);
	for (size_t i = sum->count; i < count; i++)
		sum->limbs[i] = 0;
	for (size_t i = 0; i < b->count; i++) {
		uint64_t carry = add_row(sum->limbs + i, a, b->limbs[i]);

		for (uint64_t *limb = sum->limbs + i + a->count; carry > 0; limb++)
			carry = (*limb += carry) < carry;
	}
	big_trim(sum, count);
}

void
big_add_product(struct big *sum, const struct big *big, uint64_t factor)
{
	if (factor != 0)
		big_add_times(sum, big, BIG_OF(factor));
}

void
big_times(struct big *big, const struct big *other)
{
	struct big product = { 0 };

	big_add_times(&product, big, other);
	big_free(big);
	*big = product;
}

/*
 * Long division, as in Knuth's Algorithm D. A limb of the quotient is estimated from the divisor's
 * first 64 bits. The first of those is 1, which makes the estimate at most 2 too great.
 */
void
big_divide(struct big *big, const struct big *divisor, struct big *quotient)
{
	const size_t size = divisor->count, bits = big_bits(divisor);
	const size_t count = big->count < size ? 0 : big->count - size + 1;
	const uint64_t first = big_bits_below(divisor, bits) | UINT64_C(1) << 63;

	if (quotient)
		memory_extend(&quotient->limbs, count);
	for (size_t i = count; i-- > 0;) {
		const struct wide top = { big_bits_below(big, 64 * i + bits + 64),
			                  big_bits_below(big, 64 * i + bits) };
		uint64_t digit = top.high < first ? wide_divide(top, first) : UINT64_MAX;
		uint64_t above = big_word(big, i + size);

		for (above -= subtract_row(big->limbs + i, divisor, digit); above != 0; digit--)
			above += add_row(big->limbs + i, divisor, 1);
		big->count = i + size;
		if (quotient)
			quotient->limbs[i] = digit;
	}
	big_trim(big, big->count);
	if (quotient)
		big_trim(quotient, count);
}

/* Stores the quotient's limbs, unless that is NULL, and returns the remainder. */
static uint64_t
divide_short(const struct big *big, uint64_t divisor, uint64_t *quotient)
{
	uint64_t rest = 0;

	for (size_t i = big->count; i-- > 0;) {
		const uint64_t digit = wide_divide((struct wide){ rest, big->limbs[i] }, divisor);

		rest = big->limbs[i] - digit * divisor;
		if (quotient)
			quotient[i] = digit;
	}
	return rest;
}

uint64_t
big_divide_word(struct big *big, uint64_t divisor)
{
	const uint64_t rest = divide_short(big, divisor, big->limbs);

	big_trim(big, big->count);
	return rest;
}

uint64_t
big_modulo(const struct big *big, uint64_t modulus)
{
	return divide_short(big, modulus, NULL);
}

void
big_raise(struct big *big, const struct big *power, const struct big *modulus)
{
	struct big result = { 0 };
	big_set(&result, !modulus || !big_is(modulus, 1));

	for (size_t bit = big_bits(power); bit-- > 0;) {
		big_times(&result, &result);
		if (big_has_bit(power, bit))
			big_times(&result, big);
		if (modulus)
			big_divide(&result, modulus, NULL);
	}
	big_swap(big, &result);
	big_free(&result);
}

void
big_gcd(struct big *big, const struct big *other)
{
	struct big rest = { 0 };
	big_copy(&rest, other);

	for (; rest.count > 0; big_swap(big, &rest))
		big_divide(big, &rest, NULL);
	big_free(&rest);
}

void
big_lcm(struct big *big, uint64_t number)
{
	big_multiply(big, number / gcd(number, big_modulo(big, number)));
}

bool
big_is_less(const struct big *big, const struct big *other)
{
	for (size_t i = (size_t)max64(big->count, other->count); i-- > 0;)
		if (big_word(big, i) != big_word(other, i))
			return big_word(big, i) < big_word(other, i);
	return false;
}

bool
big_equals(const struct big *big, const struct big *other)
{
	return !big_is_less(big, other) && !big_is_less(other, big);
}

void
big_subtract(struct big *big, const struct big *other)
{
	uint64_t borrow = subtract_row(big->limbs, other, 1);

	for (size_t i = other->count; borrow > 0; i++)
		borrow = big->limbs[i]-- == 0;
	big_trim(big, big->count);
}
