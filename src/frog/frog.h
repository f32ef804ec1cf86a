/* Reading the frog's input, `n k m` and n rising positions, as the map of one jump. */
#ifndef FROG_FROG_H
#define FROG_FROG_H

#include "frog/windows.h"
#include "text/contest.h"

/* Start it zeroed. It may be started again for each problem, and keeps its ring. */
struct frog {
	uint64_t rocks, k, jumps;
	struct contest *contest;
	uint64_t *ring; /* the position of rock i is ring[i & mask] */
	uint64_t mask;

	struct windows windows;
};

/* Reads the header. Takes 8 to 16 bytes for each of k rocks, whatever n is. */
bool frog_start(struct frog *frog, struct contest *contest);
void frog_free(struct frog *frog);

/* Gives the next `count` successors. With the last of the n, it checks that the line ends. */
bool frog_read(struct frog *frog, uint32_t *successors, size_t count);

#endif
