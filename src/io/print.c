/*
 * Eight digits at a time: a word is split into two halves of four digits, four quarters of two and
 * eight bytes of one, each step by one multiplication. A shift drops the leading zeros.
 */
#include "io/print.h"

#include "base/cpu.h"
#include "base/machine.h"

enum { BLOCK = 256 };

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
put_digits(uint8_t *text, uint64_t digits)
{
	const unsigned zero_bits = lowest_one(digits | UINT64_C(1) << 56) & 56;

	store_le(text, 8, (digits | EACH_BYTE('0')) >> zero_bits);
	return text + 8 - zero_bits / 8;
}

static inline uint8_t *
print_leading(uint8_t *text, uint32_t number)
{
	return put_digits(text, spread_digits(number));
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

/* False if any number has more than eight digits. */
static bool
spread_all(uint64_t *words, const uint32_t *numbers, size_t count, unsigned base)
{
	for (size_t i = 0; i < count; i++) {
		if (numbers[i] >= EIGHT_DIGITS - base)
			return false;
		words[i] = spread_digits(numbers[i] + base);
	}
	return true;
}

/* Loads come before stores; see "Loads before stores" in src/README.md. */
static uint8_t *
put_all(uint8_t *text, const uint64_t *words, size_t count, uint8_t separator)
{
	for (size_t i = 0; i < count; i += 4) {
		const uint64_t four[] = { words[i], words[i + 1], words[i + 2], words[i + 3] };

		UNROLLED
		for (size_t j = 0; j < 4; j++) {
			text = put_digits(text, four[j]);
			*text++ = separator;
		}
	}
	return text;
}

uint8_t *
print_numbers(uint8_t *text, const uint32_t *numbers, size_t count, unsigned base,
              uint8_t separator)
{
	uint64_t words[BLOCK];
	size_t done = 0;

	while (count - done >= PRINT_GROUP) {
		const size_t step = min_size(count - done, BLOCK) / PRINT_GROUP * PRINT_GROUP;

		if (!CPU_CHOOSE(print_spread_vector, spread_all)(words, numbers + done, step, base))
			break;
		text = CPU_CHOOSE_ON_X86(print_put_vector, put_all)(text, words, step, separator);
		done += step;
	}
	for (; done < count; done++) {
		text = print_number(text, (uint64_t)numbers[done] + base);
		*text++ = separator;
	}
	return text;
}
