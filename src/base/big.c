#include "base/big.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/modular.h"

/* The limbs of a number below 2^64, and of one below 2^128. */
enum { WORD_LIMBS = 3, WIDE_LIMBS = 5 };

void
big_free(struct big *big)
{
	memory_free(big->limbs);
	*big = (struct big){ 0 };
}

static bool
make_room(struct big *big, size_t count, struct report *report)
{
	uint32_t *const limbs = memory_grow(big->limbs, count, sizeof *limbs, report);

	if (limbs)
		big->limbs = limbs;
	return limbs != NULL;
}

static uint64_t
limb(const struct big *big, size_t index)
{
	return index < big->count ? big->limbs[index] : 0;
}

/* Sets the count to that of the first `count` limbs, less any leading zeros. */
static void
trim(struct big *big, size_t count)
{
	while (count > 0 && big->limbs[count - 1] == 0)
		count--;
	big->count = count;
}

/* Divides a number that is not negative by the radix, and returns the remainder. */
static uint32_t
take_limb(struct wide *value)
{
	const uint64_t middle = value->high % BIG_RADIX << 32 | value->low >> 32;
	const uint64_t last = middle % BIG_RADIX << 32 | (value->low & UINT32_MAX);

	*value = (struct wide){ value->high / BIG_RADIX,
		                middle / BIG_RADIX << 32 | last / BIG_RADIX };
	return (uint32_t)(last % BIG_RADIX);
}

bool
big_set_wide(struct big *big, struct wide value, struct report *report)
{
	if (wide_is_negative(value))
		value = wide_negate(value);
	if (!make_room(big, WIDE_LIMBS, report))
		return false;
	for (big->count = 0; value.high > 0;)
		big->limbs[big->count++] = take_limb(&value);
	for (; value.low > 0; value.low /= BIG_RADIX)
		big->limbs[big->count++] = (uint32_t)(value.low % BIG_RADIX);
	return true;
}

bool
big_set(struct big *big, uint64_t value, struct report *report)
{
	return big_set_wide(big, (struct wide){ 0, value }, report);
}

/*
 * result = addend + big * factor, a column at a time. Either may be the result too, since each limb
 * is read before it is written, and the two limbs before it are remembered.
 */
static bool
multiply_and_add(struct big *result, const struct big *addend, const struct big *big,
                 uint64_t factor, struct report *report)
{
	const uint64_t low = factor % BIG_RADIX, middle = factor / BIG_RADIX % BIG_RADIX;
	const uint64_t high = factor / BIG_RADIX / BIG_RADIX;
	const size_t count = (size_t)max64(addend->count, big->count + WORD_LIMBS) + 1;
	uint64_t column = 0, before = 0, two_before = 0;

	if (!make_room(result, count, report))
		return false;
	for (size_t i = 0; i < count; i++, column /= BIG_RADIX) {
		const uint64_t here = limb(big, i);

		column += limb(addend, i) + here * low + before * middle + two_before * high;
		result->limbs[i] = (uint32_t)(column % BIG_RADIX);
		two_before = before;
		before = here;
	}
	trim(result, count);
	return true;
}

bool
big_multiply(struct big *big, uint64_t factor, struct report *report)
{
	return factor == 1 || multiply_and_add(big, &(struct big){ 0 }, big, factor, report);
}

bool
big_add_product(struct big *sum, const struct big *big, uint64_t factor, struct report *report)
{
	return factor == 0 || multiply_and_add(sum, sum, big, factor, report);
}

bool
big_lcm(struct big *big, uint64_t number, struct report *report)
{
	return big_multiply(big, number / gcd(number, big_modulo(big, number)), report);
}

uint64_t
big_modulo(const struct big *big, uint64_t modulus)
{
	uint64_t rest = 0;

	for (size_t i = big->count; i-- > 0;)
		rest = modular_append(rest, BIG_RADIX, big->limbs[i], modulus);
	return rest;
}

bool
big_is_less(const struct big *big, const struct big *other)
{
	for (size_t i = (size_t)max64(big->count, other->count); i-- > 0;)
		if (limb(big, i) != limb(other, i))
			return limb(big, i) < limb(other, i);
	return false;
}

void
big_subtract(struct big *big, const struct big *other)
{
	uint64_t borrow = 0;

	for (size_t i = 0; i < big->count; i++) {
		const uint64_t taken = limb(other, i) + borrow;

		borrow = big->limbs[i] < taken;
		big->limbs[i] = (uint32_t)(big->limbs[i] + borrow * BIG_RADIX - taken);
	}
	trim(big, big->count);
}
