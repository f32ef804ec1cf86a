/* scan.c's first pass, classifying 16 bytes at a time. */
#include "base/cpu.h"
#include "text/scan_kernel.h"

#if HAVE_ARM_VECTORS
#include <arm_neon.h>

/*
 * Bit i of the result says whether byte i lies from `first` to `last`. Each answer keeps a bit of
 * its own among eight, and neighbours are added until those eight are in one byte.
 */
static inline uint64_t
within(uint8x16x4_t block, uint8_t first, uint8_t last)
{
	const uint8x16_t bits = vreinterpretq_u8_u64(vdupq_n_u64(UINT64_C(0x8040201008040201)));
	const uint8x16_t least = vdupq_n_u8(first), span = vdupq_n_u8((uint8_t)(last - first));

	UNROLLED
	for (size_t i = 0; i < 4; i++)
		block.val[i] = vandq_u8(vcleq_u8(vsubq_u8(block.val[i], least), span), bits);
	const uint8x16_t sums = vpaddq_u8(vpaddq_u8(block.val[0], block.val[1]),
	                                  vpaddq_u8(block.val[2], block.val[3]));

	return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
}

static inline struct classes
classify(const uint8_t *bytes)
{
	const uint8x16x4_t block = { { vld1q_u8(bytes), vld1q_u8(bytes + 16), vld1q_u8(bytes + 32),
		                       vld1q_u8(bytes + 48) } };
	struct classes is = { .digit = within(block, '0', '9'),
		              .blank = within(block, ' ', ' '),
		              .lf = within(block, '\n', '\n') };

	if ((is.digit | is.blank | is.lf) == UINT64_MAX)
		return is;
	is.blank |= within(block, '\t', '\t');
	is.cr = within(block, '\r', '\r');
	is.comma = within(block, ',', ',');
	return is;
}

void
scan_ends_vector(struct first_pass *survey, const uint8_t *text, size_t wanted, uint16_t *ends)
{
	survey_ends(survey, text, wanted, ends, classify);
}
#endif
