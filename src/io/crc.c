/* A word at a time: table[j][b] is the effect of byte b followed by j zero bytes. */
#include "io/crc.h"

#include "base/cpu.h"
#include "base/machine.h"

static uint32_t table[8][256];

static void
fill_table(void)
{
	for (uint32_t byte = 0; byte < 256; byte++) {
		uint32_t state = byte;

		for (int bit = 0; bit < 8; bit++)
			state = state >> 1 ^ (state & 1 ? CRC_POLYNOMIAL : 0);
		table[0][byte] = state;
	}
	for (size_t j = 1; j < 8; j++)
		for (size_t byte = 0; byte < 256; byte++)
			table[j][byte] =
				table[j - 1][byte] >> 8 ^ table[0][table[j - 1][byte] & 255];
}

static uint32_t
crc_portable(uint32_t state, const uint8_t *bytes, size_t size)
{
	if (table[0][1] == 0)
		fill_table();
	for (; size >= 8; bytes += 8, size -= 8) {
		const uint64_t word = load_le(bytes, 8) ^ state;

		state = table[7][word & 255] ^ table[6][word >> 8 & 255] ^
		        table[5][word >> 16 & 255] ^ table[4][word >> 24 & 255] ^
		        table[3][word >> 32 & 255] ^ table[2][word >> 40 & 255] ^
		        table[1][word >> 48 & 255] ^ table[0][word >> 56];
	}
	for (; size > 0; bytes++, size--)
		state = state >> 8 ^ table[0][(state ^ *bytes) & 255];
	return state;
}

uint32_t
crc32c(uint32_t crc, const void *bytes, size_t size)
{
	return ~CPU_CHOOSE(crc_vector, crc_portable)(~crc, bytes, size);
}
