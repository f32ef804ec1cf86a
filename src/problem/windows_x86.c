/* Four rocks at a time, each compared with the next eight turns and middles. */
#include "base/cpu.h"
#include "base/word.h"
#include "problem/windows.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

X86_VECTOR size_t
windows_answer_x86(struct windows *windows, const uint64_t *positions, uint32_t *successors,
                   size_t count)
{
	const __m256i first = _mm256_set1_epi64x((long long)windows->first);
	const size_t unknown = windows->unknown;
	const __m256i k = _mm256_set1_epi64x((long long)windows->k);
	const __m256i low_halves = _mm256_setr_epi32(0, 2, 4, 6, 0, 0, 0, 0);
	size_t at = windows->at, done = 0;

	for (; done + 4 <= count; done += 4) {
		const __m256i four = _mm256_loadu_si256((const void *)(positions + done));
		__m256i slides = _mm256_setzero_si256(),
			middles = _mm256_set1_epi64x(WINDOWS_LOOKAHEAD);

		/* A comparison gives -1 for true. */
		UNROLLED
		for (size_t i = 0; i < WINDOWS_LOOKAHEAD; i++) {
			const __m256i turn = _mm256_set1_epi64x(windows->turns[at + i]);
			const __m256i middle = _mm256_set1_epi64x(windows->middles[at + i]);

			slides = _mm256_sub_epi64(slides, _mm256_cmpgt_epi64(four, turn));
			middles = _mm256_add_epi64(middles, _mm256_cmpgt_epi64(middle, four));
		}
		const size_t last = (size_t)_mm256_extract_epi64(slides, 3);

		if (last == WINDOWS_LOOKAHEAD || at + last == unknown)
			break;
		/* Past more middles than turns, a rock is in its window's right half. */
		const __m256i left = _mm256_add_epi64(_mm256_add_epi64(first, slides),
		                                      _mm256_set1_epi64x((long long)at));
		const __m256i ends = _mm256_add_epi64(
			left, _mm256_andnot_si256(_mm256_cmpgt_epi64(middles, slides), k));

		_mm_storeu_si128(
			(void *)(successors + done),
			_mm256_castsi256_si128(_mm256_permutevar8x32_epi32(ends, low_halves)));
		at += last;
	}
	windows->at = at;
	return done;
}
#endif
