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

struct numeral {
	bool negative; /* never for 0 */
	bool huge;     /* its size is 2^64 or more */
	uint64_t size; /* unless it is huge */
	/* A huge size is factor * base^power. It is never written out, so it costs no memory. */
	struct digits factor, base, power;
};

static inline struct numeral
numeral_of(uint64_t value)
{
	return (struct numeral){ .size = value };
}

/* False if `text` is not of those forms, after an optional '-'. The numeral points into `text`. */
bool numeral_parse(struct numeral *numeral, const char *text);

/* Whether it is 0 to 2^64 - 1, so that `size` is its value. */
static inline bool
numeral_is_natural(const struct numeral *numeral)
{
	return !numeral->negative && !numeral->huge;
}

/* The value modulo a number from 1 up, as a number from 0 up. The time is linear in the digits. */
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
