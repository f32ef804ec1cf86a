/* One instruction multiplies two words without carries. This takes two limbs at a time. */
#include "base/cpu.h"
#include "linear/polynomial.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

VECTOR void
polynomial_add_row_vector(uint64_t *sum, const uint64_t *limbs, size_t count, uint64_t word)
{
	const __m128i factor = _mm_cvtsi64_si128((long long)word);
	__m128i carry = _mm_setzero_si128();

	for (; count >= 2; count -= 2, limbs += 2, sum += 2) {
		const __m128i pair = _mm_loadu_si128((const __m128i *)limbs);
		const __m128i first = _mm_clmulepi64_si128(pair, factor, 0);
		const __m128i second = _mm_clmulepi64_si128(pair, factor, 1);
		const __m128i product = _mm_xor_si128(first, _mm_alignr_epi8(second, carry, 8));

		_mm_storeu_si128((__m128i *)sum,
		                 _mm_xor_si128(_mm_loadu_si128((__m128i *)sum), product));
		carry = second;
	}
	sum[0] ^= (uint64_t)_mm_extract_epi64(carry, 1);
	if (count > 0) {
		const __m128i last =
			_mm_clmulepi64_si128(_mm_cvtsi64_si128((long long)*limbs), factor, 0);

		sum[0] ^= (uint64_t)_mm_cvtsi128_si64(last);
		sum[1] ^= (uint64_t)_mm_extract_epi64(last, 1);
	}
}
#endif
