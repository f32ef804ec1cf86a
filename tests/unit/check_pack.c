/* pack_entries() and unpack_entries() against shifts a byte at a time. */
#include "io/pack.h"
#include "twins.h"

static void
check_width(size_t count, size_t offset, size_t width, uint64_t seed)
{
	const size_t skip = offset % 8, room = offset + count * width + PACK_SLACK;
	uint32_t *const entries = array_of(skip + count, sizeof *entries);
	uint32_t *const unpacked = array_of(skip + count, sizeof *unpacked);
	uint8_t *const bytes = array_of(room, 1);
	uint32_t greatest = 0;

	for (size_t i = skip; i < skip + count; i++) {
		entries[i] = (uint32_t)random_bits(&seed, 8 * (unsigned)width);
		greatest = entries[i] > greatest ? entries[i] : greatest;
	}
	pack_entries(bytes + offset, entries + skip, count, width);
	for (size_t i = 0; i < count * width; i++)
		require(bytes[offset + i] ==
		                (uint8_t)(entries[skip + i / width] >> 8 * (i % width)),
		        "packing %zu entries of width %zu at offset %zu", count, width, offset);

	/* What lies in the slack must not count towards the greatest. */
	memset(bytes + room - PACK_SLACK, 0xff, PACK_SLACK);
	require(unpack_entries(unpacked + skip, bytes + offset, count, width) == greatest &&
	                memcmp(unpacked, entries, (skip + count) * sizeof *entries) == 0,
	        "unpacking %zu entries of width %zu at offset %zu", count, width, offset);
	free(entries);
	free(unpacked);
	free(bytes);
}

static void
check(size_t count, size_t offset, uint64_t seed)
{
	for (size_t width = 1; width <= 4; width++)
		check_width(count, offset, width, seed);
}

int
main(void)
{
	return check_twins(check, 130, 32);
}
