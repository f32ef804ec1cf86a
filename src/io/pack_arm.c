/* Four entries at a time, by one shuffle of bytes. */
#include "base/cpu.h"
#include "io/pack.h"

#if HAVE_ARM_VECTORS
#include <arm_neon.h>

static uint8x16_t
shuffle_for(size_t from, size_t to)
{
	uint8_t sources[16];

	pack_shuffle(sources, from, to);
	return vld1q_u8(sources);
}

void
pack_entries_vector(uint8_t *bytes, const uint32_t *entries, size_t count, size_t width)
{
	const uint8x16_t shuffle = shuffle_for(4, width);

	for (size_t i = 0; i < count; i += 4, bytes += 4 * width)
		vst1q_u8(bytes, vqtbl1q_u8(vreinterpretq_u8_u32(vld1q_u32(entries + i)), shuffle));
}

uint32_t
unpack_entries_vector(uint32_t *entries, const uint8_t *bytes, size_t count, size_t width)
{
	const uint8x16_t shuffle = shuffle_for(width, 4);
	uint32x4_t greatest = vdupq_n_u32(0);

	for (size_t i = 0; i < count; i += 4, bytes += 4 * width) {
		const uint32x4_t four = vreinterpretq_u32_u8(vqtbl1q_u8(vld1q_u8(bytes), shuffle));

		vst1q_u32(entries + i, four);
		greatest = vmaxq_u32(greatest, four);
	}
	return vmaxvq_u32(greatest);
}
#endif
