/*
 * A CRC instruction takes up to three cycles but can start every cycle, so three lanes run side by
 * side. A CRC is linear: a lane's state is carried over the lane after it by a multiplication.
 */
#include "base/cpu.h"
#include "base/machine.h"
#include "io/crc.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>
#define crc_word(state, word) _mm_crc32_u64(state, word)
#define crc_byte(state, byte) _mm_crc32_u8(state, byte)
#elif HAVE_ARM_VECTORS
#include <arm_acle.h>
#define crc_word(state, word) __crc32cd((uint32_t)(state), word)
#define crc_byte(state, byte) __crc32cb(state, byte)
#endif

#ifdef VECTOR

enum { LANE = 1024 };

/* carried[j][d]: the state whose j-th hex digit is d, after LANE zero bytes. */
static uint32_t carried[8][16];

VECTOR static void
fill_carried(void)
{
	uint64_t state = UINT32_C(1) << 31;

	for (size_t i = 0; i < LANE; i += 8)
		state = crc_word(state, 0);
	for (unsigned bit = 32; bit-- > 0;) {
		for (unsigned digit = 0; digit < 16; digit++)
			if (digit >> bit % 4 & 1)
				carried[bit / 4][digit] ^= (uint32_t)state;
		state = state >> 1 ^ (state & 1 ? CRC_POLYNOMIAL : 0);
	}
}

static inline uint64_t
carry(uint64_t state)
{
	uint32_t result = 0;

	for (unsigned j = 0; j < 8; j++)
		result ^= carried[j][state >> 4 * j & 15];
	return result;
}

VECTOR uint32_t
crc_vector(uint32_t state, const uint8_t *bytes, size_t size)
{
	const size_t lane = LANE;
	uint64_t first = state;

	if (carried[0][1] == 0)
		fill_carried();
	for (; size >= 3 * lane; bytes += 3 * lane, size -= 3 * lane) {
		uint64_t second = 0, third = 0;

		for (size_t i = 0; i < lane; i += 8) {
			first = crc_word(first, load_le(bytes + i, 8));
			second = crc_word(second, load_le(bytes + lane + i, 8));
			third = crc_word(third, load_le(bytes + 2 * lane + i, 8));
		}
		first = carry(carry(first) ^ second) ^ third;
	}
	for (; size >= 8; bytes += 8, size -= 8)
		first = crc_word(first, load_le(bytes, 8));
	for (; size > 0; bytes++, size--)
		first = crc_byte((uint32_t)first, *bytes);
	return (uint32_t)first;
}
#endif
