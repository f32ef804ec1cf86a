/* print.c's splitting on four numbers at once. */
#include "base/cpu.h"
#include "io/print.h"

#if HAVE_ARM_VECTORS
#include <arm_neon.h>

/* 109951163 is 2^40 / 10^4, rounded up. */
static inline uint32x4_t
ten_thousands(uint32x4_t numbers)
{
	const uint32x4_t low = vreinterpretq_u32_u64(vmull_n_u32(vget_low_u32(numbers), 109951163));
	const uint32x4_t high = vreinterpretq_u32_u64(vmull_high_n_u32(numbers, 109951163));

	return vshrq_n_u32(vuzp2q_u32(low, high), 8);
}

/* Eight numbers below 100 become their digits. vqdmulh gives a product divided by 2^15. */
static inline uint64x2_t
spread_twos(int16x8_t twos)
{
	const int16x8_t tens = vqdmulhq_n_s16(twos, 3277);

	return vreinterpretq_u64_s16(vsliq_n_s16(tens, vmlsq_n_s16(twos, tens, 10), 8));
}

bool
print_spread_vector(uint64_t *words, const uint32_t *numbers, size_t count, unsigned base)
{
	uint32x4_t greatest = vdupq_n_u32(0);

	for (size_t i = 0; i < count; i += 4) {
		const uint32x4_t four = vqaddq_u32(vld1q_u32(numbers + i), vdupq_n_u32(base));
		const uint32x4_t high = ten_thousands(four);
		const int16x8_t fours = vreinterpretq_s16_u32(
			vsliq_n_u32(high, vmlsq_n_u32(four, high, 10000), 16));
		const int16x8_t hundreds = vshrq_n_s16(vqdmulhq_n_s16(fours, 5243), 4);
		const int16x8_t rest = vmlsq_n_s16(fours, hundreds, 100);

		greatest = vmaxq_u32(greatest, four);
		vst1q_u64(words + i, spread_twos(vzip1q_s16(hundreds, rest)));
		vst1q_u64(words + i + 2, spread_twos(vzip2q_s16(hundreds, rest)));
	}
	return vmaxvq_u32(greatest) < EIGHT_DIGITS;
}
#endif
