/* A number as the command line gives it: 123, 0x7b, 1e18 or 2^32, with parts of any length. */
#ifndef BASE_NUMERAL_H
#define BASE_NUMERAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct digits {
	const char *text;
	size_t length;
	unsigned radix;
};

/* factor * base^power. It is never written out, so its size costs nothing. */
struct numeral {
	struct digits factor, base, power;
};

/* False if `text` is not of those forms. The numeral points into `text`. */
bool numeral_parse(struct numeral *numeral, const char *text);

/* False if the value is 2^64 or more. */
bool numeral_value(const struct numeral *numeral, uint64_t *value);

/* The value modulo 1 <= modulus <= 2^32, in time linear in the digits. */
uint64_t numeral_modulo(const struct numeral *numeral, uint64_t modulus);

/* The value of a digit of any radix to 16; 16 for any other character. */
static inline unsigned
digit_value(int character)
{
	if (character >= '0' && character <= '9')
		return (unsigned)(character - '0');
	character |= 'a' - 'A';
	return character >= 'a' && character <= 'f' ? (unsigned)(character - 'a' + 10) : 16;
}

/* False, with *value unchanged, if the result would be 2^64 or more. */
static inline bool
append_digit(uint64_t *value, unsigned radix, unsigned digit)
{
	if (*value > (UINT64_MAX - digit) / radix)
		return false;
	*value = *value * radix + digit;
	return true;
}

#endif
