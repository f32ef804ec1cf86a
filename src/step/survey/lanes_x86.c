/* lanes.c's three loops, eight lanes at a time. */
#include "base/bits.h"
#include "base/cpu.h"
#include "base/machine.h"
#include "step/survey/lanes.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

VECTOR static inline __m256i
each(uint32_t value)
{
	return _mm256_set1_epi32((int)value);
}

VECTOR static inline __m256i
load(const uint32_t *eight)
{
	return _mm256_loadu_si256((const void *)eight);
}

VECTOR static inline void
store(uint32_t *eight, __m256i values)
{
	_mm256_storeu_si256((void *)eight, values);
}

VECTOR static inline __m256i
at_most(__m256i a, __m256i b)
{
	return _mm256_cmpeq_epi32(_mm256_min_epu32(a, b), a);
}

/* The set of the 32 lanes whose answer is yes. Packing shuffles the lanes, which is then undone. */
VECTOR static inline uint64_t
set_of(const __m256i answers[4])
{
	const __m256i bytes = _mm256_packs_epi16(_mm256_packs_epi32(answers[0], answers[1]),
	                                         _mm256_packs_epi32(answers[2], answers[3]));

	return (uint32_t)_mm256_movemask_epi8(
		_mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
}

/* As ranking_fold(), between two multiplications. */
VECTOR static inline __m256i
mix(const struct ranking *ranking, __m256i words, uint32_t before, uint32_t after)
{
	words = _mm256_mullo_epi32(words, each(before));
	const __m256i top_half = _mm256_srlv_epi32(words, each((ranking->bits + 1) / 2));

	return _mm256_mullo_epi32(
		_mm256_xor_si256(words, _mm256_and_si256(top_half, each(ranking->top))),
		each(after));
}

VECTOR void
lanes_fill_vector(struct lanes *lanes, uint32_t key, uint32_t high, uint32_t most)
{
	const struct ranking ranking = lanes->ranking;
	const __m256i shift = each(ranking_shift(&ranking));
	uint32_t *const at = lanes->at.low, *const own = lanes->own.low;
	__m256i keys = _mm256_add_epi32(
		each(key), _mm256_sllv_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), shift));

	for (size_t first = 0; first < lanes->count; first += 64) {
		__m256i within[8];

		UNROLLED
		for (size_t i = 0; i < 8; i++) {
			const __m256i mixed =
				mix(&ranking, keys, ranking.undo_second, ranking.undo_first);
			const __m256i low = _mm256_srlv_epi32(
				_mm256_sub_epi32(mixed, each(high * ranking.spread
			                                     << ranking_shift(&ranking))),
				shift);

			store(at + first + 8 * i, low);
			store(own + first + 8 * i, keys);
			within[i] = at_most(low, each(most));
			keys = _mm256_add_epi32(keys, _mm256_sllv_epi32(each(8), shift));
		}
		lanes_put_sets(lanes, first, ~(set_of(within) | set_of(within + 4) << 32), 0);
	}
}

/* What the loop needs of the lanes, copied so that the compiler keeps it in registers. */
struct lane_columns {
	struct ranking ranking;
	struct column at, own, mark;
	uint32_t last_station; /* the greatest key of one */
};

/*
 * Returns the set of the 32 lanes from `first` that end, and sets that of those that are back at
 * their start. High bits only settle ties between keys, and those are rare.
 */
VECTOR static SPECIALISED uint64_t
check_32(const struct lane_columns *columns, size_t first, bool wide, bool remark,
         uint64_t *back_set)
{
	const struct ranking *const ranking = &columns->ranking;
	__m256i ended[4], back[4];

	UNROLLED
	for (size_t j = 0; j < 4; j++) {
		const size_t i = first + 8 * j;
		const __m256i high = wide ? load(columns->at.high + i) : each(0);
		const __m256i own = load(columns->own.low + i);
		const __m256i word = _mm256_add_epi32(
			load(columns->at.low + i), _mm256_mullo_epi32(high, each(ranking->spread)));
		const __m256i key = mix(ranking, word, ranking->first, ranking->second);
		__m256i trapped = _mm256_cmpeq_epi32(key, load(columns->mark.low + i));
		__m256i lower = at_most(key, _mm256_max_epu32(own, each(columns->last_station)));

		back[j] = _mm256_cmpeq_epi32(key, own);
		if (wide && _mm256_movemask_epi8(_mm256_or_si256(back[j], trapped)) != 0) {
			const __m256i own_high = load(columns->own.high + i);
			const __m256i higher =
				_mm256_andnot_si256(at_most(high, own_high), back[j]);

			lower = _mm256_or_si256(_mm256_andnot_si256(higher, lower),
			                        at_most(key, each(columns->last_station)));
			back[j] = _mm256_and_si256(back[j], _mm256_cmpeq_epi32(high, own_high));
			trapped = _mm256_and_si256(
				trapped, _mm256_cmpeq_epi32(high, load(columns->mark.high + i)));
		}
		if (remark)
			store(columns->mark.low + i, key);
		ended[j] = _mm256_or_si256(lower, trapped);
	}
	const uint64_t set = set_of(ended);

	*back_set = set_of(back);
	return set;
}

VECTOR static SPECIALISED void
find_ended(struct lanes *lanes, bool wide, bool remark)
{
	const struct lane_columns columns = { lanes->ranking, lanes->at, lanes->own, lanes->mark,
		                              lanes->floor - 1 };

	for (size_t first = 0; first < lanes->count; first += 64) {
		uint64_t back[2];
		const uint64_t ended = check_32(&columns, first, wide, remark, &back[0]) |
		                       check_32(&columns, first + 32, wide, remark, &back[1]) << 32;

		lanes_put_sets(lanes, first, ended, back[0] | back[1] << 32);
	}
}

VECTOR void
lanes_find_ended_vector(struct lanes *lanes, bool remark)
{
	if (lanes->wide)
		find_ended(lanes, true, remark);
	else if (remark)
		find_ended(lanes, false, true);
	else
		find_ended(lanes, false, false);
}

/*
 * All eight are stored, with those that go on at the front, and the next store overwrites the rest.
 */
VECTOR void
lanes_compact_vector(uint32_t *const three[3], const uint64_t *ended, size_t count)
{
	uint32_t *const a = three[0], *const b = three[1], *const c = three[2];

	for (size_t i = 0, kept = 0; i < count; i += 8) {
		const uint8_t going = (uint8_t) ~((const uint8_t *)ended)[i / 8];
		const __m256i order =
			_mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)&bit_places[going]));
		const __m256i from_a = load(a + i), from_b = load(b + i), from_c = load(c + i);

		store(a + kept, _mm256_permutevar8x32_epi32(from_a, order));
		store(b + kept, _mm256_permutevar8x32_epi32(from_b, order));
		store(c + kept, _mm256_permutevar8x32_epi32(from_c, order));
		kept += (size_t)_mm_popcnt_u32(going);
	}
}
#endif
