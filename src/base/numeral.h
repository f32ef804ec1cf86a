/*
 * A number as the command line gives it: 123, 0x7b, 1e18, 2^32 or 2^1e18, with parts of any length.
 * It may end in + or - and another such number that is below 2^64, as 2^31-1 does.
 */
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

/* factor * base^(power * 10^scale). With no digits of `power`, it is just the factor. */
struct term {
	struct digits factor, base, power, scale;
};

struct numeral {
	bool negative;    /* never for 0 */
	bool huge;        /* its size is 2^64 or more */
	bool lessened;    /* a huge size is term - offset, and not term + offset */
	uint64_t size;    /* unless it is huge */
	struct term term; /* never written out, so it costs no memory */
	uint64_t offset;
};

static inline struct numeral
numeral_of(uint64_t value)
{
	return (struct numeral){ .size = value };
}

/* False if `text` is not of those forms, after an optional '-'. The numeral points into `text`. */
bool numeral_parse(struct numeral *numeral, const char *text);

/* The same for a text of `length` bytes. */
bool numeral_parse_part(struct numeral *numeral, const char *text, size_t length);

/* Whether it is 0 to 2^64 - 1, so that `size` is its value. */
static inline bool
numeral_is_natural(const struct numeral *numeral)
{
	return !numeral->negative && !numeral->huge;
}

/* The value modulo a number from 1 up, as a number from 0 up. The time is linear in the digits. */
uint64_t numeral_modulo(const struct numeral *numeral, uint64_t modulus);

static inline bool
is_digit(int character)
{
	return character >= '0' && character <= '9';
}

/* The value of a digit of any radix to 16; 16 for any other character. */
static inline unsigned
digit_value(int character)
{
	if (is_digit(character))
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
