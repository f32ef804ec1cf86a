/* print.c's splitting on four numbers at once, with the separator in the same word as the digits. */
#include "base/cpu.h"
#include "base/print.h"
#include "base/word.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

/* Seven digits and a separator fill a word. */
enum { SEVEN_DIGITS = 10000000 };

X86_VECTOR static inline __m256i
spread_digits(__m256i numbers)
{
	const __m256i high =
		_mm256_srli_epi64(_mm256_mul_epu32(numbers, _mm256_set1_epi64x(109951163)), 40);
	const __m256i low =
		_mm256_sub_epi64(numbers, _mm256_mul_epu32(high, _mm256_set1_epi64x(10000)));
	const __m256i fours = _mm256_or_si256(high, _mm256_slli_epi64(low, 32));
	const __m256i hundreds =
		_mm256_srli_epi16(_mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243)), 3);
	const __m256i rest =
		_mm256_sub_epi16(fours, _mm256_mullo_epi16(hundreds, _mm256_set1_epi16(100)));
	const __m256i twos = _mm256_or_si256(hundreds, _mm256_slli_epi32(rest, 16));
	const __m256i tens = _mm256_mulhi_epu16(twos, _mm256_set1_epi16(6554));
	const __m256i ones = _mm256_sub_epi16(twos, _mm256_mullo_epi16(tens, _mm256_set1_epi16(10)));

	return _mm256_or_si256(tens, _mm256_slli_epi16(ones, 8));
}

/* Prints four numbers below 10^7. `dress` turns seven digits and a zero into text. */
X86_VECTOR static inline uint8_t *
print_four(uint8_t *text, __m256i numbers, __m256i dress)
{
	const __m256i digits = _mm256_srli_epi64(spread_digits(numbers), 8);
	const __m256i is_zero = _mm256_cmpeq_epi8(digits, _mm256_setzero_si256());
	const uint32_t shown = ~(uint32_t)_mm256_movemask_epi8(is_zero) | 0x40404040;
	uint64_t words[4];

	_mm256_storeu_si256((void *)words, _mm256_or_si256(digits, dress));
#pragma GCC unroll 4
	for (unsigned i = 0; i < 4; i++) {
		const unsigned zeros = _tzcnt_u32(shown >> 8 * i);

		store_le(text, 8, words[i] >> 8 * zeros);
		text += 8 - zeros;
	}
	return text;
}

X86_VECTOR uint8_t *
print_numbers_x86(uint8_t *text, const uint32_t *numbers, size_t count, unsigned base,
                  uint8_t separator)
{
	const __m256i dress =
		_mm256_set1_epi64x((long long)(EACH_BYTE('0') >> 8 | (uint64_t)separator << 56));
	size_t i = 0;

	for (; i + 4 <= count; i += 4) {
		const __m256i four = _mm256_add_epi64(
			_mm256_cvtepu32_epi64(_mm_loadu_si128((const void *)(numbers + i))),
			_mm256_set1_epi64x(base));

		if (_mm256_movemask_epi8(
			    _mm256_cmpgt_epi64(four, _mm256_set1_epi64x(SEVEN_DIGITS - 1))))
			break;
		text = print_four(text, four, dress);
	}
	return print_numbers_portable(text, numbers + i, count - i, base, separator);
}
#endif
