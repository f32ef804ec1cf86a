/*
 * Four rocks at a time, each compared with a few turns and middles, and each with the windows one
 * on from its neighbour's. For a small k those are all the windows that hold the rock. Otherwise
 * they start from the last window used, and may prove too few.
 */
#include "base/cpu.h"
#include "base/machine.h"
#include "frog/windows.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

enum { GUESSES = 8 };

VECTOR static inline __m256i
load(const void *four)
{
	return _mm256_loadu_si256(four);
}

VECTOR static inline __m256i
each(uint64_t value)
{
	return _mm256_set1_epi64x((long long)value);
}

VECTOR size_t
windows_answer_vector(struct windows *windows, const uint64_t *positions, uint32_t *successors,
                      size_t count)
{
	const uint64_t k = windows->k, first = windows->first;
	const bool small = k < WINDOWS_MARGIN;
	const size_t tried = small ? (size_t)k + 1 : GUESSES, unknown = windows->unknown;
	const size_t lowest = (size_t)(WINDOWS_MARGIN + windows->rock - k - first);
	const __m256i lanes =
		_mm256_add_epi64(_mm256_setr_epi64x(0, 1, 2, 3), each(first - WINDOWS_MARGIN));
	const __m256i low_halves = _mm256_setr_epi32(0, 2, 4, 6, 0, 0, 0, 0);
	size_t at = windows->at, done = 0;

	for (; done + 4 <= count; done += 4) {
		const size_t from = small ? lowest + done : WINDOWS_MARGIN + at - 3;
		const __m256i four = load(positions + done);
		__m256i slides = each(0), middles = each(tried);

		/* A comparison gives -1 for true. */
		for (size_t i = from; i < from + tried; i++) {
			slides = _mm256_sub_epi64(
				slides, _mm256_cmpgt_epi64(four, load(windows->turns + i)));
			middles = _mm256_add_epi64(
				middles, _mm256_cmpgt_epi64(load(windows->middles + i), four));
		}
		const size_t last =
			from + 3 + (size_t)_mm256_extract_epi64(slides, 3) - WINDOWS_MARGIN;

		if (last == unknown ||
		    _mm256_movemask_epi8(_mm256_cmpeq_epi64(slides, each(tried))))
			break;
		/* Past more middles than turns, a rock is in its window's right half. */
		const __m256i left = _mm256_add_epi64(_mm256_add_epi64(lanes, each(from)), slides);
		const __m256i ends = _mm256_add_epi64(
			left, _mm256_andnot_si256(_mm256_cmpgt_epi64(middles, slides), each(k)));

		_mm_storeu_si128(
			(void *)(successors + done),
			_mm256_castsi256_si128(_mm256_permutevar8x32_epi32(ends, low_halves)));
		at = last;
	}
	windows->at = at;
	windows->rock += done;
	return done;
}
#endif
