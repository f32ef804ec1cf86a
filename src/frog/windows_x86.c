/*
 * Several rocks at a time. Middles and turns alternate along the line, so the number of them that a
 * rock is past gives its answer: half of that number is how far its window has slid, and if it is
 * odd the rock is in the window's right half. If the first rock of a register counts from window w,
 * the others count from w + 1, w + 2 and w + 3, so that one load of thresholds serves all four.
 */
#include "base/cpu.h"
#include "frog/windows.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

/* Rocks that are answered together when k is small, and windows that are tried when it is not. */
enum { TOGETHER = 16, GUESSES = 8 };

VECTOR void
windows_halve_vector(int64_t *restrict middles, int64_t *restrict turns,
                     const uint64_t *restrict lefts, const uint64_t *restrict rights, size_t count)
{
	windows_halve(middles, turns, lefts, rights, count);
}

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

/*
 * Tries on four rocks the windows that are listed from `place` on. It adds 1 for a turn that is
 * passed, and takes 1 for a middle that is not; a comparison gives -1 for true.
 */
VECTOR static inline __m256i
try_windows(const struct windows *windows, size_t place, __m256i four, __m256i passed)
{
	return _mm256_add_epi64(
		passed, _mm256_sub_epi64(_mm256_cmpgt_epi64(load(windows->middles + place), four),
	                                 _mm256_cmpgt_epi64(four, load(windows->turns + place))));
}

/* Answers four rocks, of which the first counted from the window that starts at rock `left`. */
VECTOR static inline void
store_answers(uint32_t *successors, __m256i passed, uint64_t left, uint64_t k)
{
	const __m128i counts = _mm256_castsi256_si128(
		_mm256_permutevar8x32_epi32(passed, _mm256_setr_epi32(0, 2, 4, 6, 0, 0, 0, 0)));
	const __m128i lefts =
		_mm_add_epi32(_mm_set1_epi32((int)(uint32_t)left), _mm_setr_epi32(0, 1, 2, 3));
	const __m128i in_right_half = _mm_srai_epi32(_mm_slli_epi32(counts, 31), 31);

	_mm_storeu_si128(
		(void *)successors,
		_mm_add_epi32(_mm_add_epi32(lefts, _mm_srli_epi32(counts, 1)),
	                      _mm_andnot_si128(in_right_half, _mm_set1_epi32((int)(uint32_t)k))));
}

/* For a small k: tries all k + 1 windows that hold a rock, so long as they are all listed. */
VECTOR static size_t
answer_by_trying_all(struct windows *windows, const uint64_t *positions, uint32_t *successors,
                     size_t count)
{
	const uint64_t k = windows->k, rock = windows->rock, end = windows->first + windows->last;
	const size_t most = min_size(end - min64(rock, end), count) / TOGETHER * TOGETHER;
	const size_t lowest = (size_t)(WINDOWS_MARGIN + rock - k - windows->first);
	__m256i passed[TOGETHER / 4];

	if (most == 0)
		return 0;
	for (size_t done = 0; done < most; done += TOGETHER) {
		UNROLLED
		for (size_t i = 0; i < TOGETHER; i += 4)
			passed[i / 4] = each(k + 1);
		for (size_t place = lowest + done; place <= lowest + done + k; place++) {
			UNROLLED
			for (size_t i = 0; i < TOGETHER; i += 4)
				passed[i / 4] =
					try_windows(windows, place + i, load(positions + done + i),
				                    passed[i / 4]);
		}
		UNROLLED
		for (size_t i = 0; i < TOGETHER; i += 4)
			store_answers(successors + done + i, passed[i / 4], rock + done + i - k, k);
	}
	windows->at = lowest + most - 1 - WINDOWS_MARGIN +
	              (size_t)_mm256_extract_epi64(passed[TOGETHER / 4 - 1], 3) / 2;
	windows->rock += most;
	return most;
}

/*
 * Tries a few windows from the last one used, which may prove too few. The last rock of all is left
 * to the portable code: only it can be at 2^63 - 1, and so seem past the margin's middles.
 */
VECTOR static size_t
answer_by_guessing(struct windows *windows, const uint64_t *positions, uint32_t *successors,
                   size_t count)
{
	size_t at = windows->at, done = 0;

	for (; done + 4 < count; done += 4) {
		const size_t from = WINDOWS_MARGIN + at - 3;
		__m256i passed = each(GUESSES);

		UNROLLED
		for (size_t i = 0; i < GUESSES; i++)
			passed = try_windows(windows, from + i, load(positions + done), passed);
		const size_t last = at + (size_t)_mm256_extract_epi64(passed, 3) / 2;

		if (last == windows->unknown ||
		    _mm256_movemask_epi8(_mm256_cmpeq_epi64(passed, each(2 * GUESSES))))
			break;
		store_answers(successors + done, passed, windows->first + at - 3, windows->k);
		at = last;
	}
	windows->at = at;
	windows->rock += done;
	return done;
}

VECTOR size_t
windows_answer_vector(struct windows *windows, const uint64_t *positions, uint32_t *successors,
                      size_t count)
{
	const size_t done = windows->k < WINDOWS_MARGIN
	                            ? answer_by_trying_all(windows, positions, successors, count)
	                            : 0;

	return done +
	       answer_by_guessing(windows, positions + done, successors + done, count - done);
}
#endif
