#include "base/cpu.h"
#include "map/subset.h"
#include "map/tuning.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

X86_VECTOR void
subset_rank_x86(const struct rank *ranks, uint32_t *members, uint64_t begin, uint64_t end)
{
	for (uint64_t i = begin; i < end; i++) {
		const uint32_t x = members[i];
		const struct rank rank = ranks[x / 32];

		prefetch(ranks + members[ahead_of(i, end)] / 32);
		members[i] = rank.before + (uint32_t)_mm_popcnt_u32(_bzhi_u32(rank.members, x % 32));
	}
}
#endif
