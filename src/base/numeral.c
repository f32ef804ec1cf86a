#include "base/numeral.h"

#include "base/machine.h"
#include "base/modular.h"

static const struct digits one = { "1", 1, 10 }, ten = { "10", 2, 10 };

struct cursor {
	const char *at, *end;
};

/* Moves past the next character if it is either of these. */
static bool
take(struct cursor *cursor, char first, char second)
{
	const bool found =
		cursor->at < cursor->end && (*cursor->at == first || *cursor->at == second);

	cursor->at += found;
	return found;
}

/* Takes a decimal or 0x integer. */
static bool
take_digits(struct digits *digits, struct cursor *cursor)
{
	struct cursor prefixed = *cursor;
	const bool hex = take(&prefixed, '0', '0') && take(&prefixed, 'x', 'X');

	*digits = (struct digits){ .text = hex ? prefixed.at : cursor->at, .radix = hex ? 16 : 10 };
	cursor->at = digits->text;
	while (cursor->at < cursor->end && digit_value(*cursor->at) < digits->radix)
		cursor->at++;
	digits->length = (size_t)(cursor->at - digits->text);
	return digits->length > 0;
}

/* Takes the power of ten in e18 or e+18, if one follows. */
static bool
take_scale(struct digits *scale, struct cursor *cursor)
{
	if (!take(cursor, 'e', 'E'))
		return true;
	(void)take(cursor, '+', '+');
	return take_digits(scale, cursor);
}

static bool
take_term(struct term *term, struct cursor *cursor)
{
	*term = (struct term){ .base = ten };
	if (!take_digits(&term->factor, cursor))
		return false;
	if (!take(cursor, '^', '^'))
		return take_scale(&term->power, cursor);
	term->base = term->factor;
	term->factor = one;
	return take_digits(&term->power, cursor) && take_scale(&term->scale, cursor);
}

/* What its base is raised to. */
static struct term
exponent_of(const struct term *term)
{
	return (struct term){ .factor = term->power, .base = ten, .power = term->scale };
}

/*
 * A number that is exact below 2^65, which is all from which an offset can lead back below 2^64.
 * From there on, `high` stays at CLIPPED.
 */
struct clipped {
	uint64_t high, low;
};

enum { CLIPPED = 2 };

static struct clipped
clipped_add(struct clipped a, struct clipped b)
{
	const uint64_t low = a.low + b.low;

	return (struct clipped){ min64(a.high + b.high + (low < a.low), CLIPPED), low };
}

static struct clipped
clipped_multiply(struct clipped a, struct clipped b)
{
	struct clipped product = { 0 };

	for (; b.high > 0 || b.low > 0; a = clipped_add(a, a)) {
		if (b.low & 1)
			product = clipped_add(product, a);
		b = (struct clipped){ b.high >> 1, b.high << 63 | b.low >> 1 };
	}
	return product;
}

static struct clipped
digits_value(const struct digits *digits)
{
	struct clipped value = { 0 };

	for (size_t i = 0; i < digits->length && value.high < CLIPPED; i++)
		value = clipped_add(clipped_multiply(value, (struct clipped){ 0, digits->radix }),
		                    (struct clipped){ 0, digit_value(digits->text[i]) });
	return value;
}

/* NOLINTBEGIN(misc-no-recursion): an exponent's exponent is plain digits. */

/* After 65 factors, a product is clipped or will never change. */
static struct clipped
term_value(const struct term *term)
{
	struct clipped value = digits_value(&term->factor);

	if (term->power.length == 0)
		return value;
	const struct term exponent = exponent_of(term);
	const struct clipped base = digits_value(&term->base), power = term_value(&exponent);

	for (uint64_t i = power.high > 0 ? 65 : min64(power.low, 65); i > 0; i--)
		value = clipped_multiply(value, base);
	return value;
}

/* Seven digits at a time, which in either radix stay below 2^32. */
static uint64_t
digits_modulo(const struct digits *digits, uint64_t modulus)
{
	uint64_t rest = 0;

	for (size_t i = 0; i < digits->length;) {
		uint32_t group = 0, scale = 1;

		for (const size_t end = min_size(i + 7, digits->length); i < end; i++) {
			group = group * digits->radix + digit_value(digits->text[i]);
			scale *= digits->radix;
		}
		rest = modular_append(rest, scale, group, modulus);
	}
	return rest;
}

/* A power of 2^64 or more is replaced by the least from 64 on that has the same effect. */
static uint64_t
term_modulo(const struct term *term, uint64_t modulus)
{
	const uint64_t factor = digits_modulo(&term->factor, modulus);

	if (term->power.length == 0)
		return factor;
	const struct term exponent = exponent_of(term);
	const struct clipped power = term_value(&exponent);
	const uint64_t base = digits_modulo(&term->base, modulus);

	if (power.high == 0)
		return modular_multiply(factor, modular_power(base, power.low, modulus), modulus);
	const uint64_t period = modular_totient(modulus);
	const uint64_t past_64 =
		modular_subtract(term_modulo(&exponent, period), 64 % period, period);

	return modular_multiply(modular_multiply(factor, modular_power(base, 64, modulus), modulus),
	                        modular_power(base, past_64, modulus), modulus);
}

/* NOLINTEND(misc-no-recursion) */

/* Works out the value, from the term, the offset, and the sign before the term. */
static void
find_size(struct numeral *numeral, bool minus)
{
	struct clipped size = term_value(&numeral->term);
	const uint64_t offset = numeral->offset;

	if (!numeral->lessened) {
		size = clipped_add(size, (struct clipped){ 0, offset });
	} else if (size.high == 0 && size.low < offset) {
		size.low = offset - size.low;
		minus = !minus;
	} else {
		size = (struct clipped){ size.high - (size.low < offset), size.low - offset };
	}
	numeral->huge = size.high > 0;
	numeral->size = size.low;
	numeral->negative = minus && (numeral->huge || numeral->size > 0);
}

bool
numeral_parse_part(struct numeral *numeral, const char *text, size_t length)
{
	struct cursor cursor = { text, text + length };
	const bool minus = take(&cursor, '-', '-');
	struct term offset = { 0 };

	if (!take_term(&numeral->term, &cursor))
		return false;
	const bool subtracts = take(&cursor, '-', '-');

	if ((subtracts || take(&cursor, '+', '+')) && !take_term(&offset, &cursor))
		return false;
	const struct clipped size = term_value(&offset);

	numeral->offset = size.low;
	numeral->lessened = subtracts != minus;
	find_size(numeral, minus);
	return cursor.at == cursor.end && size.high == 0;
}

bool
numeral_parse(struct numeral *numeral, const char *text)
{
	return numeral_parse_part(numeral, text, strlen(text));
}

static uint64_t
size_modulo(const struct numeral *numeral, uint64_t modulus)
{
	if (!numeral->huge)
		return numeral->size % modulus;
	const uint64_t term = term_modulo(&numeral->term, modulus),
		       offset = numeral->offset % modulus;

	return numeral->lessened ? modular_subtract(term, offset, modulus)
	                         : modular_add(term, offset, modulus);
}

uint64_t
numeral_modulo(const struct numeral *numeral, uint64_t modulus)
{
	const uint64_t rest = size_modulo(numeral, modulus);

	return numeral->negative ? modular_negate(rest, modulus) : rest;
}
