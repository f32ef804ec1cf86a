/*
 * The unit of work for large maps: reads a binary record, gathers f(f(x)) once on one thread, and
 * writes the bare 32-bit entries. It checks nothing, and its arrays get huge pages as the tools'
 * do.
 */
#include "../common/support.h"
#include "base/machine.h"
#include "base/memory.h"
#include "io/pack.h"

enum { WIDTH_AT = 6, N_AT = 8, HEADER_SIZE = 24, BLOCK = 1 << 14 };

static void
read_entries(uint32_t *next, size_t n, size_t width)
{
	static uint8_t bytes[4 * BLOCK + PACK_SLACK];

	for (size_t done = 0; done < n; done += BLOCK) {
		const size_t count = min_size(n - done, BLOCK);

		require(fread(bytes, width, count, stdin) == count, "the record is cut short");
		(void)unpack_entries(next + done, bytes, count, width);
	}
}

int
main(void)
{
	uint8_t header[HEADER_SIZE];

	require(fread(header, sizeof header, 1, stdin) == 1 && header[WIDTH_AT] <= 4,
	        "the input is no binary record");
	const size_t n = (size_t)load_le(header + N_AT, 8);
	uint32_t *const next = memory_get(n, sizeof *next);
	uint32_t *const square = memory_get(n, sizeof *square);

	read_entries(next, n, header[WIDTH_AT]);
	for (size_t x = 0; x < n; x++)
		square[x] = next[next[x]];
	require(fwrite(square, sizeof *square, n, stdout) == n, "cannot write");
	memory_free(next);
	memory_free(square);
	return EXIT_SUCCESS;
}
