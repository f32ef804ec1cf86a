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

bool
big_reserve(struct big *big, size_t count, struct report *report)
{
	if (big->limbs && count <= memory_size(big->limbs) / sizeof *big->limbs)
		return true;
	uint64_t *const limbs = memory_grow(big->limbs, count, sizeof *limbs, report);

	if (limbs)
		big->limbs = limbs;
	return limbs != NULL;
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

bool
big_copy(struct big *big, const struct big *other, struct report *report)
{
	if (!big_reserve(big, other->count, report))
		return false;
	for (size_t i = 0; i < other->count; i++)
		big->limbs[i] = other->limbs[i];
	big_trim(big, other->count);
	return true;
}

bool
big_set_wide(struct big *big, struct wide value, struct report *report)
{
	if (wide_is_negative(value))
		value = wide_negate(value);
	return big_copy(big, &(struct big){ (uint64_t[]){ value.low, value.high }, 2 }, report);
}

bool
big_set(struct big *big, uint64_t value, struct report *report)
{
	return big_copy(big, BIG_OF(value), report);
}

bool
big_multiply(struct big *big, uint64_t factor, struct report *report)
{
	struct wide column = { 0 };

	if (factor == 1)
		return true;
	if (!big_reserve(big, big->count + 1, report))
		return false;
	for (size_t i = 0; i < big->count; i++) {
		column = wide_multiply_add(big->limbs[i], factor, column.high);
		big->limbs[i] = column.low;
	}
	big->limbs[big->count] = column.high;
	big_trim(big, big->count + 1);
	return true;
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

bool
big_add_times(struct big *sum, const struct big *a, const struct big *b, struct report *report)
{
	const size_t count = (size_t)max64(sum->count, a->count + b->count) + 1;

	if (!big_reserve(sum, count, report))
		return false;
	for (size_t i = sum->count; i < count; i++)
		sum->limbs[i] = 0;
	for (size_t i = 0; i < b->count; i++) {
		uint64_t carry = add_row(sum->limbs + i, a, b->limbs[i]);

		for (uint64_t *limb = sum->limbs + i + a->count; carry > 0; limb++)
			carry = (*limb += carry) < carry;
	}
	big_trim(sum, count);
	return true;
}

bool
big_add_product(struct big *sum, const struct big *big, uint64_t factor, struct report *report)
{
	return factor == 0 || big_add_times(sum, big, BIG_OF(factor), report);
}

bool
big_times(struct big *big, const struct big *other, struct report *report)
{
	struct big product = { 0 };

	if (!big_add_times(&product, big, other, report))
		return false;
	big_free(big);
	*big = product;
	return true;
}

/*
 * Long division, as in Knuth's Algorithm D. A limb of the quotient is estimated from the divisor's
 * first 64 bits. The first of those is 1, which makes the estimate at most 2 too great.
 */
bool
big_divide(struct big *big, const struct big *divisor, struct big *quotient, struct report *report)
{
	const size_t size = divisor->count, bits = big_bits(divisor);
	const size_t count = big->count < size ? 0 : big->count - size + 1;
	const uint64_t first = big_bits_below(divisor, bits) | UINT64_C(1) << 63;

	if (quotient && !big_reserve(quotient, count, report))
		return false;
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
	return true;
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

bool
big_raise(struct big *big, const struct big *power, const struct big *modulus,
          struct report *report)
{
	struct big result = { 0 };
	bool done = big_set(&result, !modulus || !big_is(modulus, 1), report);

	for (size_t bit = big_bits(power); done && bit-- > 0;)
		done = big_times(&result, &result, report) &&
		       (!big_has_bit(power, bit) || big_times(&result, big, report)) &&
		       (!modulus || big_divide(&result, modulus, NULL, report));
	big_swap(big, &result);
	big_free(&result);
	return done;
}

bool
big_gcd(struct big *big, const struct big *other, struct report *report)
{
	struct big rest = { 0 };
	bool done = big_copy(&rest, other, report);

	for (; done && rest.count > 0; big_swap(big, &rest))
		done = big_divide(big, &rest, NULL, report);
	big_free(&rest);
	return done;
}

bool
big_lcm(struct big *big, uint64_t number, struct report *report)
{
	return big_multiply(big, number / gcd(number, big_modulo(big, number)), report);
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
