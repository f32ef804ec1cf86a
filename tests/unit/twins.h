/* Holds vector code and its portable twin to one naive reference, and so to each other. */
#ifndef TESTS_TWINS_H
#define TESTS_TWINS_H

#include "../common/support.h"
#include "base/cpu.h"

/* Runs check() at every length up to `longest` and every offset below `alignments`, on each twin.
 */
static inline int
check_twins(void (*check)(size_t length, size_t offset, uint64_t seed), size_t longest,
            size_t alignments)
{
	for (int vectors = 0; vectors <= 1; vectors++) {
		cpu_allow_vectors(vectors);
		printf("checking the %s code\n", cpu_vectors_chosen ? "vector" : "portable");
		for (size_t length = 0; length <= longest; length++)
			for (size_t offset = 0; offset < alignments; offset++)
				check(length, offset, length * alignments + offset);
	}
	return EXIT_SUCCESS;
}

#endif
