/* lanes.c's three loops, eight lanes at a time. Each eight give one byte of a set of lanes. */
#include "base/cpu.h"
#include "base/machine.h"
#include "base/orders.h"
#include "step/lanes.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

X86_VECTOR static inline __m256i
each(uint32_t value)
{
	return _mm256_set1_epi32((int)value);
}

X86_VECTOR static inline __m256i
load(const uint32_t *eight)
{
	return _mm256_loadu_si256((const void *)eight);
}

X86_VECTOR static inline void
store(uint32_t *eight, __m256i values)
{
	_mm256_storeu_si256((void *)eight, values);
}

X86_VECTOR static inline __m256i
at_most(__m256i a, __m256i b)
{
	return _mm256_cmpeq_epi32(_mm256_min_epu32(a, b), a);
}

X86_VECTOR static inline uint8_t
set_of(__m256i answers)
{
	return (uint8_t)_mm256_movemask_ps(_mm256_castsi256_ps(answers));
}

/* As ranking_fold(), between two multiplications. */
X86_VECTOR static inline __m256i
mix(const struct ranking *ranking, __m256i words, uint32_t before, uint32_t after)
{
	words = _mm256_mullo_epi32(words, each(before));
	const __m256i top_half = _mm256_srlv_epi32(words, each((ranking->bits + 1) / 2));

	return _mm256_mullo_epi32(
		_mm256_xor_si256(words, _mm256_and_si256(top_half, each(ranking->top))),
		each(after));
}

X86_VECTOR void
lanes_fill_x86(struct lanes *lanes, uint32_t key, uint32_t high, uint32_t most)
{
	const struct ranking ranking = lanes->ranking;
	const __m256i shift = each(ranking_shift(&ranking));
	uint32_t *const at = lanes->at.low, *const own = lanes->own.low;
	uint8_t *const ended = (uint8_t *)lanes->ended;
	__m256i keys = _mm256_add_epi32(
		each(key), _mm256_sllv_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), shift));

	for (size_t i = 0, count = lanes->count; i < count; i += 8) {
		const __m256i low =
			_mm256_sub_epi32(_mm256_srlv_epi32(mix(&ranking, keys, ranking.undo_second,
		                                               ranking.undo_first),
		                                           shift),
		                         each(high * ranking.spread));

		store(at + i, low);
		store(own + i, keys);
		ended[i / 8] = (uint8_t)~set_of(at_most(low, each(most)));
		keys = _mm256_add_epi32(keys, _mm256_sllv_epi32(each(8), shift));
	}
}

X86_VECTOR static SPECIALISED void
judge(struct lanes *lanes, bool wide, bool remark)
{
	const struct ranking ranking = lanes->ranking;
	const struct column at = lanes->at, own = lanes->own, mark = lanes->mark;
	const __m256i last_station = each(lanes->floor - 1);
	uint8_t *const ended = (uint8_t *)lanes->ended, *const home = (uint8_t *)lanes->home;

	for (size_t i = 0, count = lanes->count; i < count; i += 8) {
		const __m256i high = wide ? load(at.high + i) : each(0), start = load(own.low + i);
		const __m256i key =
			mix(&ranking,
		            wide ? _mm256_add_epi32(load(at.low + i),
		                                    _mm256_mullo_epi32(high, each(ranking.spread)))
		                 : load(at.low + i),
		            ranking.first, ranking.second);
		__m256i tied = _mm256_cmpeq_epi32(key, start),
			trapped = _mm256_cmpeq_epi32(key, load(mark.low + i));
		__m256i lower = at_most(key, _mm256_max_epu32(start, last_station));

		if (wide) {
			const __m256i start_high = load(own.high + i);
			const __m256i higher = _mm256_andnot_si256(at_most(high, start_high), tied);

			lower = _mm256_or_si256(_mm256_andnot_si256(higher, lower),
			                        at_most(key, last_station));
			tied = _mm256_and_si256(tied, _mm256_cmpeq_epi32(high, start_high));
			trapped = _mm256_and_si256(trapped,
			                           _mm256_cmpeq_epi32(high, load(mark.high + i)));
		}
		if (remark)
			store(mark.low + i, key);
		ended[i / 8] = set_of(_mm256_or_si256(lower, trapped));
		home[i / 8] = set_of(tied);
	}
}

X86_VECTOR void
lanes_judge_x86(struct lanes *lanes, bool remark)
{
	if (lanes->wide)
		judge(lanes, true, remark);
	else if (remark)
		judge(lanes, false, true);
	else
		judge(lanes, false, false);
}

/*
 * All eight are stored, with those that go on at the front, and the next store overwrites the rest.
 * Four eights are loaded first; see "Loads before stores" in src/README.md.
 */
X86_VECTOR void
lanes_compact_x86(uint32_t *values, const uint64_t *ended, size_t count)
{
	uint32_t *to = values;

	for (size_t i = 0; i < count; i += 32) {
		const uint32_t going = ~(uint32_t)(ended[i / 64] >> i % 64);
		__m256i eights[4];

		UNROLLED
		for (unsigned j = 0; j < 4; j++)
			eights[j] = _mm256_permutevar8x32_epi32(
				load(values + i + 8 * j),
				_mm256_cvtepu8_epi32(_mm_loadl_epi64(
					(const void *)&orders[going >> 8 * j & 255])));
		UNROLLED
		for (unsigned j = 0; j < 4; j++) {
			store(to, eights[j]);
			to += _mm_popcnt_u32(going >> 8 * j & 255);
		}
	}
}
#endif
