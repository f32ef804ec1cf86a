/* subset.c's two loops, with the instructions that count bits and that reorder eight values. */
#include "base/bits.h"
#include "base/cpu.h"
#include "map/subset.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

VECTOR void
subset_rank_vector(const struct rank *ranks, uint32_t *members, uint64_t begin, uint64_t end)
{
	UNROLLED
	for (uint64_t i = begin; i < end; i++) {
		const uint32_t x = members[i];
		const struct rank *const rank = &ranks[x / 32];

		members[i] =
			rank->before + (uint32_t)_mm_popcnt_u32(_bzhi_u32(rank->members, x % 32));
	}
}

/*
 * Of each eight points, the members are moved to the front and all eight are stored. The next store
 * overwrites the excess. So it stops while the range still has eight members to come.
 */
VECTOR uint64_t
subset_pick_vector(const struct rank *ranks, uint32_t *out, const uint32_t *values, uint64_t begin,
                   uint64_t end)
{
	const struct rank *const last = &ranks[(end - 1) / 32];

	for (; &ranks[begin / 32] < last && last->before - ranks[begin / 32 + 1].before >= 8;
	     begin += 32) {
		const uint32_t members = ranks[begin / 32].members;
		uint32_t *to = out + ranks[begin / 32].before;

		UNROLLED
		for (unsigned i = 0; i < 32; i += 8) {
			const unsigned eight = members >> i & 255;
			const __m256i order = _mm256_cvtepu8_epi32(
				_mm_loadl_epi64((const void *)&bit_places[eight]));

			_mm256_storeu_si256(
				(void *)to,
				values ? _mm256_permutevar8x32_epi32(
						 _mm256_loadu_si256(
							 (const void *)(values + begin + i)),
						 order)
				       : _mm256_add_epi32(
						 _mm256_set1_epi32((int)(uint32_t)(begin + i)),
						 order));
			to += _mm_popcnt_u32(eight);
		}
	}
	return begin;
}
#endif
