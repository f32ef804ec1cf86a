/* A natural number of any size: as much of one as a least common multiple needs. */
#ifndef BASE_BIG_H
#define BASE_BIG_H

#include "io/output.h"

/* Start it zeroed, which stands for 1. Free `limbs` with memory_free(). */
struct big {
	uint32_t *limbs; /* nine decimal digits each, the least first */
	size_t count;
};

/* Makes it the least common multiple of itself and 1 <= number <= 2^32. */
bool big_lcm(struct big *big, uint64_t number, struct report *report);

void big_print(const struct big *big, struct output *out);

#endif
