/* crc32c() against division a bit at a time. */
#include "io/crc.h"
#include "twins.h"

/* Past the lengths at which a twin starts to run several lanes. */
enum { LONGEST = 13000, ALIGNMENTS = 16 };

static uint8_t bytes[ALIGNMENTS + LONGEST];
static uint32_t expected[ALIGNMENTS][LONGEST + 1];

static uint32_t
extend(uint32_t crc, uint8_t byte)
{
	crc = ~crc ^ byte;
	for (int bit = 0; bit < 8; bit++)
		crc = crc >> 1 ^ (crc & 1 ? UINT32_C(0x82f63b78) : 0);
	return ~crc;
}

/* Long inputs take one alignment each, in turn. */
static void
check(size_t length, size_t offset, uint64_t seed)
{
	const uint8_t *const from = bytes + offset;
	const size_t cut = (size_t)random_below(&seed, length + 1);

	if (length > 2000 && offset != length / 8 % ALIGNMENTS)
		return;
	require(crc32c(0, from, length) == expected[offset][length], "%zu bytes at offset %zu",
	        length, offset);
	require(crc32c(expected[offset][cut], from + cut, length - cut) == expected[offset][length],
	        "%zu bytes at offset %zu, resumed after %zu", length, offset, cut);
}

int
main(void)
{
	uint64_t seed = 1;

	require(crc32c(0, "123456789", 9) == 0xe3069283, "the standard check value");
	for (size_t i = 0; i < sizeof bytes; i++)
		bytes[i] = (uint8_t)random_word(&seed);
	for (size_t offset = 0; offset < ALIGNMENTS; offset++)
		for (size_t i = 0; i < LONGEST; i++)
			expected[offset][i + 1] = extend(expected[offset][i], bytes[offset + i]);
	return check_twins(check, LONGEST, ALIGNMENTS);
}
