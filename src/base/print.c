/*
 * Eight digits at a time: a word is split into two halves of four digits, four quarters of two and
 * eight bytes of one, each step by one multiplication. A shift drops the leading zeros.
 */
#include "base/print.h"

#include "base/cpu.h"
#include "base/word.h"

enum { EIGHT_DIGITS = 100000000 };

/* The digits of number < 10^8, the first in the lowest byte. */
static inline uint64_t
spread_digits(uint32_t number)
{
	const uint64_t fours = number / 10000 | (uint64_t)(number % 10000) << 32;
	const uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007f0000007f);
	const uint64_t twos = hundreds | (fours - hundreds * 100) << 16;
	const uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000f000f000f000f);

	return tens | (twos - tens * 10) << 8;
}

static inline uint8_t *
print_leading(uint8_t *text, uint32_t number)
{
	const uint64_t digits = spread_digits(number);
	const unsigned zeros = lowest_one(digits | UINT64_C(1) << 56) / 8;

	store_le(text, 8, (digits | EACH_BYTE('0')) >> 8 * zeros);
	return text + 8 - zeros;
}

static inline uint8_t *
print_padded(uint8_t *text, uint32_t number)
{
	store_le(text, 8, spread_digits(number) | EACH_BYTE('0'));
	return text + 8;
}

uint8_t *
print_number(uint8_t *text, uint64_t number)
{
	if (number < EIGHT_DIGITS)
		return print_leading(text, (uint32_t)number);
	const uint64_t high = number / EIGHT_DIGITS;

	if (high < EIGHT_DIGITS) {
		text = print_leading(text, (uint32_t)high);
	} else {
		text = print_leading(text, (uint32_t)(high / EIGHT_DIGITS));
		text = print_padded(text, (uint32_t)(high % EIGHT_DIGITS));
	}
	return print_padded(text, (uint32_t)(number % EIGHT_DIGITS));
}

uint8_t *
print_numbers_portable(uint8_t *text, const uint32_t *numbers, size_t count, unsigned base,
                       uint8_t separator)
{
	for (size_t i = 0; i < count; i++) {
		const uint64_t number = (uint64_t)numbers[i] + base;

		text = number < EIGHT_DIGITS ? print_leading(text, (uint32_t)number)
		                             : print_number(text, number);
		*text++ = separator;
	}
	return text;
}

uint8_t *
print_numbers(uint8_t *text, const uint32_t *numbers, size_t count, unsigned base,
              uint8_t separator)
{
	return CPU_CHOOSE(print_numbers_x86, print_numbers_portable)(text, numbers, count, base,
	                                                             separator);
}
