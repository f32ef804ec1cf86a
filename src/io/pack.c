/* Every entry moves as four bytes; the next overwrites the excess, or a mask drops it. */
#include "io/pack.h"

#include "base/cpu.h"
#include "base/machine.h"

static void
pack_portable(uint8_t *bytes, const uint32_t *entries, size_t count, size_t width)
{
	for (size_t i = 0; i < count; i++)
		store_le(bytes + i * width, 4, entries[i]);
}

static uint32_t
unpack_portable(uint32_t *entries, const uint8_t *bytes, size_t count, size_t width)
{
	const uint32_t mask = UINT32_MAX >> 8 * (4 - width);
	uint32_t greatest = 0;

	for (size_t i = 0; i < count; i++) {
		const uint32_t entry = (uint32_t)load_le(bytes + i * width, 4) & mask;

		entries[i] = entry;
		greatest = entry > greatest ? entry : greatest;
	}
	return greatest;
}

void
pack_entries(uint8_t *bytes, const uint32_t *entries, size_t count, size_t width)
{
	const size_t most = count / 8 * 8;

	CPU_CHOOSE(pack_entries_vector, pack_portable)(bytes, entries, most, width);
	pack_portable(bytes + most * width, entries + most, count - most, width);
}

uint32_t
unpack_entries(uint32_t *entries, const uint8_t *bytes, size_t count, size_t width)
{
	const size_t most = count / 8 * 8;

	return (uint32_t)max64(
		CPU_CHOOSE(unpack_entries_vector, unpack_portable)(entries, bytes, most, width),
		unpack_portable(entries + most, bytes + most * width, count - most, width));
}
