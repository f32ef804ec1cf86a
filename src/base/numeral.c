#include "base/numeral.h"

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

bool
numeral_parse(struct numeral *numeral, const char *text)
{
	*numeral = (struct numeral){ one, one, one };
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

bool
numeral_value(const struct numeral *numeral, uint64_t *value)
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

static uint64_t
digits_modulo(const struct digits *digits, uint64_t modulus)
{
	uint64_t rest = 0;

	for (size_t i = 0; i < digits->length; i++)
		rest = (rest * digits->radix + digit_value(digits->text[i])) % modulus;
	return rest;
}

/* Residues are below 2^32, so no product overflows. */
static uint64_t
power_modulo(uint64_t base, unsigned power, uint64_t modulus)
{
	uint64_t result = 1 % modulus;

	for (; power; power >>= 1, base = base * base % modulus)
		if (power & 1)
			result = result * base % modulus;
	return result;
}

uint64_t
numeral_modulo(const struct numeral *numeral, uint64_t modulus)
{
	const struct digits *const power = &numeral->power;
	const uint64_t base = digits_modulo(&numeral->base, modulus);
	uint64_t result = 1 % modulus;

	for (size_t i = 0; i < power->length; i++)
		result = power_modulo(result, power->radix, modulus) *
		         power_modulo(base, digit_value(power->text[i]), modulus) % modulus;
	return result * digits_modulo(&numeral->factor, modulus) % modulus;
}
