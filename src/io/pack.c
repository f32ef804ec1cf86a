/* Every entry moves as four bytes; the next overwrites the excess, or a mask drops it. */
#include "io/pack.h"

#include "base/machine.h"

void
pack_entries(uint8_t *bytes, const uint32_t *entries, size_t count, size_t width)
{
	UNROLLED
	for (size_t i = 0; i < count; i++)
		store_le(bytes + i * width, 4, entries[i]);
}

uint32_t
unpack_entries(uint32_t *entries, const uint8_t *bytes, size_t count, size_t width)
{
	const uint32_t mask = UINT32_MAX >> 8 * (4 - width);
	uint32_t greatest = 0;

	UNROLLED
	for (size_t i = 0; i < count; i++) {
		const uint32_t entry = (uint32_t)load_le(bytes + i * width, 4) & mask;

		entries[i] = entry;
		greatest = entry > greatest ? entry : greatest;
	}
	return greatest;
}
