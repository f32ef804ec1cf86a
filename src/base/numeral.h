/*
 * A number as the command line gives it: 123, 0x7b, 1e18, 2^32 or 2^1e18, with parts of any length,
 * or a sum of products of those, as 3*2^64-2^32+1 is.
 */
#ifndef BASE_NUMERAL_H
#define BASE_NUMERAL_H

#include "base/big.h"

/* A number is written out only if its terms have at most this many bits. */
enum { NUMERAL_BITS_MOST = 1 << 20 };

/* A huge one is kept as its text, so it costs no memory. */
struct numeral {
	bool negative; /* never for 0 */
	bool huge;     /* its size is 2^64 or more */
	uint64_t size; /* unless it is huge */
	const char *text, *end;
};

static inline struct numeral
numeral_of(uint64_t value)
{
	return (struct numeral){ .size = value };
}

/*
 * False if `text` is not of those forms, after an optional '-'; or if huge terms are both added and
 * subtracted, and its sign cannot be found by writing them out. The numeral points into `text`.
 */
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

/*
 * Writes out its size, modulo a modulus >= 1 unless that is NULL. False if it is too long for that,
 * or with a modulus if an exponent is.
 */
bool numeral_expand(const struct numeral *numeral, const struct big *modulus, struct big *size);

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
