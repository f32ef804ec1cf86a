/* print.c's splitting on four numbers at once. */
#include "base/cpu.h"
#include "base/machine.h"
#include "io/print.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

VECTOR static inline __m256i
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
	const __m256i ones =
		_mm256_sub_epi16(twos, _mm256_mullo_epi16(tens, _mm256_set1_epi16(10)));

	return _mm256_or_si256(tens, _mm256_slli_epi16(ones, 8));
}

VECTOR bool
print_spread_vector(uint64_t *words, const uint32_t *numbers, size_t count, unsigned base)
{
	const __m256i bases = _mm256_set1_epi64x(base), most = _mm256_set1_epi64x(EIGHT_DIGITS - 1);
	__m256i longer = _mm256_setzero_si256();

	for (size_t i = 0; i < count; i += 4) {
		const __m256i four = _mm256_add_epi64(
			_mm256_cvtepu32_epi64(_mm_loadu_si128((const void *)(numbers + i))), bases);

		longer = _mm256_or_si256(longer, _mm256_cmpgt_epi64(four, most));
		_mm256_storeu_si256((void *)(words + i), spread_digits(four));
	}
	return _mm256_testz_si256(longer, longer);
}
#endif
