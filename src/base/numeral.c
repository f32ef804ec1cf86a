#include "base/numeral.h"

#include "base/machine.h"
#include "base/modular.h"

static const struct digits one = { "1", 1, 10 }, ten = { "10", 2, 10 };

/* Takes a decimal or 0x integer from the front of *text. */
static bool
take_digits(struct digits *digits, const char **text)
{
	const bool hex = (*text)[0] == '0' && ((*text)[1] == 'x' || (*text)[1] == 'X');

	*digits = (struct digits){ .text = *text + (hex ? 2 : 0), .radix = hex ? 16 : 10 };
	while (digit_value(digits->text[digits->length]) < digits->radix)
		digits->length++;
	*text = digits->text + digits->length;
	return digits->length > 0;
}

static bool
take_parts(struct numeral *numeral, const char *text)
{
	*numeral = (struct numeral){ .factor = one, .base = one, .power = one };
	if (!take_digits(&numeral->factor, &text))
		return false;
	if (*text == '\0')
		return true;
	if (*text == '^') {
		numeral->base = numeral->factor;
		numeral->factor = one;
		text++;
	} else if (*text == 'e' || *text == 'E') {
		numeral->base = ten;
		text += text[1] == '+' ? 2 : 1;
	} else {
		return false;
	}
	return take_digits(&numeral->power, &text) && *text == '\0';
}

/* False if it overflows; *value is then UINT64_MAX, which still tells it from 0 and 1. */
static bool
digits_value(const struct digits *digits, uint64_t *value)
{
	*value = 0;
	for (size_t i = 0; i < digits->length; i++) {
		if (!append_digit(value, digits->radix, digit_value(digits->text[i]))) {
			*value = UINT64_MAX;
			return false;
		}
	}
	return true;
}

/* False if the size is 2^64 or more. */
static bool
find_size(const struct numeral *numeral, uint64_t *value)
{
	uint64_t base, power;
	const bool base_fits = digits_value(&numeral->base, &base);

	(void)digits_value(&numeral->power, &power);
	if (!digits_value(&numeral->factor, value))
		return false;
	for (; power > 0 && *value != 0 && base != 1; power--) {
		if (!base_fits || base > UINT64_MAX / *value)
			return false;
		*value *= base;
	}
	return true;
}

bool
numeral_parse(struct numeral *numeral, const char *text)
{
	const bool minus = text[0] == '-';

	if (!take_parts(numeral, text + minus))
		return false;
	numeral->huge = !find_size(numeral, &numeral->size);
	numeral->negative = minus && (numeral->huge || numeral->size > 0);
	return true;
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
power_modulo(const struct numeral *numeral, uint64_t modulus)
{
	const uint64_t base = digits_modulo(&numeral->base, modulus);
	uint64_t power;

	if (digits_value(&numeral->power, &power))
		return modular_power(base, power, modulus);
	const uint64_t period = modular_totient(modulus);
	const uint64_t past_64 = modular_add(digits_modulo(&numeral->power, period),
	                                     modular_negate(64 % period, period), period);

	return modular_multiply(modular_power(base, 64, modulus),
	                        modular_power(base, past_64, modulus), modulus);
}

uint64_t
numeral_modulo(const struct numeral *numeral, uint64_t modulus)
{
	const uint64_t rest = numeral->huge
	                              ? modular_multiply(digits_modulo(&numeral->factor, modulus),
	                                                 power_modulo(numeral, modulus), modulus)
	                              : numeral->size % modulus;

	return numeral->negative ? modular_negate(rest, modulus) : rest;
}
