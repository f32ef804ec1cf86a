/*
 * The usual ways to find the cycles of a step, which is compiled in as STEP on `x`, of BITS bits.
 *
 *   bit_map        walks from every point not yet seen, and prints the cycles and the points on
 * them bit_map brent  walks from 1 by Brent's method, and prints the tail and the cycle
 */
#include "../common/support.h"

#ifndef STEP
#define STEP x = x * 5 + 1
#define BITS 8
#endif

#define POINTS (UINT64_C(1) << BITS)

static inline uint32_t
step(uint32_t x)
{
	STEP;
	return x & (uint32_t)(POINTS - 1);
}

static void
survey(void)
{
	uint64_t *const seen = array_of(POINTS / 64 + 1, sizeof *seen);
	uint64_t cycles = 0, cyclic = 0;

	for (uint64_t first = 0; first < POINTS; first++) {
		uint64_t fresh = 0;
		uint32_t end = (uint32_t)first;

		while (!(seen[end / 64] & UINT64_C(1) << end % 64)) {
			seen[end / 64] |= UINT64_C(1) << end % 64;
			end = step(end);
			fresh++;
		}
		/* If the walk ran into itself, the fresh points from there on are a new cycle. */
		for (uint32_t x = (uint32_t)first; fresh > 0 && x != end; fresh--)
			x = step(x);
		cycles += fresh > 0;
		cyclic += fresh;
	}
	printf("%" PRIu64 "\t%" PRIu64 "\n", cycles, cyclic);
	free(seen);
}

static void
brent(void)
{
	uint64_t cycle = 1, tail = 0;
	uint32_t mark = 1, x = step(1);

	for (uint64_t limit = 1; x != mark; cycle++, x = step(x)) {
		if (cycle == limit) {
			mark = x;
			limit *= 2;
			cycle = 0;
		}
	}
	mark = x = 1;
	for (uint64_t i = 0; i < cycle; i++)
		x = step(x);
	for (; x != mark; tail++) {
		x = step(x);
		mark = step(mark);
	}
	printf("tail %" PRIu64 "\ncycle %" PRIu64 "\n", tail, cycle);
}

int
main(int argc, char **argv)
{
	if (argc > 1 && same_text(argv[1], "brent"))
		brent();
	else
		survey();
	return EXIT_SUCCESS;
}
