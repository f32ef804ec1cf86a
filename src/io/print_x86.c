/* print.c's two passes, on several numbers at once. */
#include "base/cpu.h"
#include "base/machine.h"
#include "io/print.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

VECTOR static inline __m256i
times(__m256i sixteen, short factor)
{
	return _mm256_mullo_epi16(sixteen, _mm256_set1_epi16(factor));
}

/* Divides eight numbers by 10^4. 109951163 is 2^40 / 10^4, rounded up. */
VECTOR static inline __m256i
ten_thousands(__m256i eight)
{
	const __m256i factor = _mm256_set1_epi32(109951163);
	const __m256i even = _mm256_srli_epi64(_mm256_mul_epu32(eight, factor), 32);
	const __m256i odd = _mm256_mul_epu32(_mm256_srli_epi64(eight, 32), factor);

	return _mm256_srli_epi32(_mm256_blend_epi32(even, odd, 0xaa), 8);
}

/* Sixteen numbers below 100 become their digits: tens + 256 * (number - 10 * tens). */
VECTOR static inline __m256i
spread_twos(__m256i twos)
{
	const __m256i tens = _mm256_mulhi_epu16(twos, _mm256_set1_epi16(6554));

	return _mm256_sub_epi16(_mm256_slli_epi16(twos, 8), times(tens, 256 * 10 - 1));
}

VECTOR bool
print_spread_vector(uint64_t *words, const uint32_t *numbers, size_t count, unsigned base)
{
	const __m256i most = _mm256_set1_epi32((int)(EIGHT_DIGITS - 1 - base));
	__m256i greatest = most;

	for (size_t i = 0; i < count; i += 8) {
		/* Unpacking stays within each half of a register, so swap the middle pairs. */
		const __m256i loaded = _mm256_permute4x64_epi64(
			_mm256_loadu_si256((const void *)(numbers + i)), 0xd8);
		const __m256i eight = _mm256_add_epi32(loaded, _mm256_set1_epi32((int)base));
		const __m256i high = ten_thousands(eight);
		const __m256i fours = _mm256_or_si256(
			high, _mm256_slli_epi32(_mm256_sub_epi16(eight, times(high, 10000)), 16));
		const __m256i hundreds =
			_mm256_srli_epi16(_mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243)), 3);
		const __m256i rest = _mm256_sub_epi16(fours, times(hundreds, 100));

		greatest = _mm256_max_epu32(greatest, loaded);
		_mm256_storeu_si256((void *)(words + i),
		                    spread_twos(_mm256_unpacklo_epi16(hundreds, rest)));
		_mm256_storeu_si256((void *)(words + i + 4),
		                    spread_twos(_mm256_unpackhi_epi16(hundreds, rest)));
	}
	return _mm256_movemask_epi8(_mm256_cmpeq_epi32(greatest, most)) == -1;
}

/*
 * Four words of digits as text, without their leading zeros. Taking 1 from a word turns just those
 * zeros into 255, so they can be counted by their top bits. The last digit stays in any case.
 */
VECTOR static inline __m256i
spell(__m256i digits)
{
	const __m256i borrowed = _mm256_sub_epi64(digits, _mm256_set1_epi64x(1));
	const __m256i eights = _mm256_and_si256(_mm256_srli_epi64(borrowed, 4),
	                                        _mm256_set1_epi64x(EACH_BYTE(8) >> 8));

	return _mm256_srlv_epi64(_mm256_or_si256(digits, _mm256_set1_epi8('0')),
	                         _mm256_sad_epu8(eights, _mm256_setzero_si256()));
}

/* The bytes of text in four words are those that are not 0, and counting them gives the places. */
VECTOR static inline uint8_t *
put_four(uint8_t *text, __m256i four, uint8_t separator)
{
	const __m128i low = _mm256_castsi256_si128(four), high = _mm256_extracti128_si256(four, 1);
	const __m128i words[] = { low, _mm_srli_si128(low, 8), high, _mm_srli_si128(high, 8) };
	const uint32_t used =
		(uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(four, _mm256_setzero_si256()));
	size_t digits = 0;

	UNROLLED
	for (size_t i = 0; i < 4; i++) {
		_mm_storel_epi64((void *)(text + digits + i), words[i]);
		digits = (size_t)_mm_popcnt_u32(used << (24 - 8 * i));
		text[digits + i] = separator;
	}
	return text + digits + 4;
}

/* Loads come before stores; see "Loads before stores" in src/README.md. */
VECTOR uint8_t *
print_put_vector(uint8_t *text, const uint64_t *words, size_t count, uint8_t separator)
{
	for (size_t i = 0; i < count; i += PRINT_GROUP) {
		__m256i fours[PRINT_GROUP / 4];

		UNROLLED
		for (size_t j = 0; j < COUNT_OF(fours); j++)
			fours[j] = spell(_mm256_loadu_si256((const void *)(words + i + 4 * j)));
		UNROLLED
		for (size_t j = 0; j < COUNT_OF(fours); j++)
			text = put_four(text, fours[j], separator);
	}
	return text;
}
#endif
