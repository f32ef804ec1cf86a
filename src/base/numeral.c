#include "base/numeral.h"

#include "base/machine.h"
#include "base/modular.h"

struct digits {
	const char *text;
	size_t length;
	unsigned radix;
};

/* factor * base^(power * 10^scale). With no digits of `power`, it is just the factor. */
struct term {
	struct digits factor, base, power, scale;
};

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

/* A term of a sum of products, and what stands round it. */
struct item {
	struct term term;
	bool minus, last; /* its product is subtracted, and ends with it */
};

/* Start the item zeroed. False at the end, or at bad text, where the cursor then stays. */
static bool
take_item(struct item *item, struct cursor *cursor)
{
	struct cursor after = *cursor;

	if (item->last || !item->term.factor.text) {
		item->minus = take(&after, '-', '-');
		if (item->last && !item->minus && !take(&after, '+', '+'))
			return false;
	}
	if (!take_term(&item->term, &after))
		return false;
	item->last = !take(&after, '*', '*');
	*cursor = after;
	return true;
}

/* What its base is raised to. */
static struct term
exponent_of(const struct term *term)
{
	return (struct term){ .factor = term->power, .base = ten, .power = term->scale };
}

/*
 * A number of two words that is exact below 2^65. Any greater one has `high` set to CLIPPED. That
 * is enough to tell whether a difference fits one word: 2^64 - 1 does, but 2^65 less a word cannot.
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

/* Writes numbers out. Once one is too long, values mean nothing. */
struct expansion {
	const struct big *modulus; /* or NULL */
	bool too_long;
};

static void
expand_digits(struct big *value, const struct digits *digits)
{
	big_set(value, 0);
	for (size_t i = 0; i < digits->length; i++) {
		big_multiply(value, digits->radix);
		big_add_product(value, BIG_OF(1), digit_value(digits->text[i]));
	}
}

/* Whether base^power surely has more than NUMERAL_BITS_MOST bits. The base is 2 or more. */
static bool
is_too_long(const struct big *base, const struct big *power)
{
	return big_is_less(BIG_OF(NUMERAL_BITS_MOST / (big_bits(base) - 1)), power);
}

/* Multiplies the product by the term. */
static void
expand_term(struct big *product, const struct term *term, struct expansion *how)
{
	const struct term exponent = exponent_of(term);
	struct expansion plainly = { 0 };
	struct big value = { 0 }, power = { 0 };

	expand_digits(&value, &term->factor);
	big_times(product, &value);
	if (term->power.length > 0 && product->count > 0) {
		expand_digits(&value, &term->base);
		big_set(&power, 1);
		expand_term(&power, &exponent, &plainly);
		if (big_bits(&value) > 1)
			how->too_long |=
				plainly.too_long || (!how->modulus && is_too_long(&value, &power));
		if (!how->too_long) {
			big_raise(&value, &power, how->modulus);
			big_times(product, &value);
		}
	}
	how->too_long |= !how->modulus && big_bits(product) > NUMERAL_BITS_MOST;
	big_free(&value);
	big_free(&power);
}

/* NOLINTEND(misc-no-recursion) */

/* Sums the subtracted products, or the others. A product with a factor 0 is never too long. */
static void
expand_side(struct big *sum, const struct numeral *numeral, bool minus, struct expansion *how)
{
	struct cursor cursor = { numeral->text, numeral->end };
	struct expansion now = *how;
	struct big product = { 0 };
	bool zero = false;

	big_set(sum, 0);
	big_set(&product, 1);
	for (struct item item = { 0 }; take_item(&item, &cursor);) {
		if (item.minus != minus)
			continue;
		const struct clipped value = term_value(&item.term);

		zero |= (value.high | value.low) == 0;
		if (!zero && !now.too_long)
			expand_term(&product, &item.term, &now);
		if (!item.last)
			continue;
		big_add_product(sum, &product, !zero);
		big_set(&product, 1);
		how->too_long |= now.too_long && !zero;
		now.too_long = zero = false;
	}
	big_free(&product);
}

bool
numeral_expand(const struct numeral *numeral, const struct big *modulus, struct big *size)
{
	struct expansion how = { .modulus = modulus };
	struct big less = { 0 };

	if (numeral->huge) {
		expand_side(size, numeral, numeral->negative, &how);
		expand_side(&less, numeral, !numeral->negative, &how);
	} else {
		big_set(size, numeral->size);
	}
	if (modulus) {
		big_divide(&less, modulus, NULL);
		big_add_product(size, modulus, 1);
	}
	if (!how.too_long)
		big_subtract(size, &less);
	if (modulus)
		big_divide(size, modulus, NULL);
	big_free(&less);
	return !how.too_long;
}

/* Sets the sign and size from the sum of what is added, and that of what is subtracted. */
static void
set_difference(struct numeral *numeral, struct big *sides)
{
	const bool negative = big_is_less(&sides[0], &sides[1]);

	big_subtract(&sides[negative], &sides[!negative]);
	numeral->negative = negative;
	numeral->huge = sides[negative].count > 1;
	numeral->size = big_word(&sides[negative], 0);
}

/* For huge sides, which may cancel. One that is too long outweighs one well short of that. */
static bool
compare_sides(struct numeral *numeral)
{
	struct expansion how[2] = { { 0 }, { 0 } };
	struct big sides[2] = { { 0 }, { 0 } };
	bool known = true;

	expand_side(&sides[0], numeral, false, &how[0]);
	expand_side(&sides[1], numeral, true, &how[1]);
	if (!how[0].too_long && !how[1].too_long) {
		set_difference(numeral, sides);
	} else {
		const bool shorter = how[0].too_long;

		numeral->negative = !shorter;
		numeral->huge = true;
		known = !how[shorter].too_long && big_bits(&sides[shorter]) < NUMERAL_BITS_MOST;
	}
	big_free(&sides[0]);
	big_free(&sides[1]);
	return known;
}

bool
numeral_parse_part(struct numeral *numeral, const char *text, size_t length)
{
	struct cursor cursor = { text, text + length };
	struct clipped sums[2] = { { 0 }, { 0 } }, product = { 0, 1 };
	struct item item = { 0 };

	while (take_item(&item, &cursor)) {
		product = clipped_multiply(term_value(&item.term), product);
		if (item.last) {
			sums[item.minus] = clipped_add(sums[item.minus], product);
			product = (struct clipped){ 0, 1 };
		}
	}
	*numeral = (struct numeral){ .text = text, .end = cursor.end };
	if (!item.last || cursor.at != cursor.end)
		return false;
	if (sums[0].high > 0 && sums[1].high > 0)
		return compare_sides(numeral);
	struct big sides[2] = { { (uint64_t[]){ sums[0].low, sums[0].high }, 2 },
		                { (uint64_t[]){ sums[1].low, sums[1].high }, 2 } };

	set_difference(numeral, sides);
	return true;
}

bool
numeral_parse(struct numeral *numeral, const char *text)
{
	return numeral_parse_part(numeral, text, strlen(text));
}

uint64_t
numeral_modulo(const struct numeral *numeral, uint64_t modulus)
{
	struct cursor cursor = { numeral->text, numeral->end };
	uint64_t sum = 0, product = 1 % modulus;

	if (!numeral->huge)
		return numeral->negative ? modular_negate(numeral->size % modulus, modulus)
		                         : numeral->size % modulus;
	for (struct item item = { 0 }; take_item(&item, &cursor);) {
		product = modular_multiply(product, term_modulo(&item.term, modulus), modulus);
		if (item.last) {
			sum = (item.minus ? modular_subtract : modular_add)(sum, product, modulus);
			product = 1 % modulus;
		}
	}
	return sum;
}
