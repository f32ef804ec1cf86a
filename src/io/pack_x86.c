/* Eight entries at a time, four in each half of a register, by one shuffle of bytes. */
#include "base/cpu.h"
#include "base/machine.h"
#include "io/pack.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

VECTOR static __m256i
shuffle_for(size_t from, size_t to)
{
	uint8_t sources[16];

	pack_shuffle(sources, from, to);
	return _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)sources));
}

VECTOR void
pack_entries_vector(uint8_t *bytes, const uint32_t *entries, size_t count, size_t width)
{
	const __m256i shuffle = shuffle_for(4, width);

	for (size_t i = 0; i < count; i += 8, bytes += 8 * width) {
		const __m256i packed = _mm256_shuffle_epi8(
			_mm256_loadu_si256((const void *)(entries + i)), shuffle);

		_mm_storeu_si128((void *)bytes, _mm256_castsi256_si128(packed));
		_mm_storeu_si128((void *)(bytes + 4 * width), _mm256_extracti128_si256(packed, 1));
	}
}

VECTOR uint32_t
unpack_entries_vector(uint32_t *entries, const uint8_t *bytes, size_t count, size_t width)
{
	const __m256i shuffle = shuffle_for(width, 4);
	__m256i greatest = _mm256_setzero_si256();
	uint32_t lanes[8];

	for (size_t i = 0; i < count; i += 8, bytes += 8 * width) {
		const __m256i packed =
			_mm256_set_m128i(_mm_loadu_si128((const void *)(bytes + 4 * width)),
		                         _mm_loadu_si128((const void *)bytes));
		const __m256i eight = _mm256_shuffle_epi8(packed, shuffle);

		_mm256_storeu_si256((void *)(entries + i), eight);
		greatest = _mm256_max_epu32(greatest, eight);
	}
	_mm256_storeu_si256((void *)lanes, greatest);
	for (size_t lane = 1; lane < 8; lane++)
		lanes[0] = (uint32_t)max64(lanes[0], lanes[lane]);
	return lanes[0];
}
#endif
