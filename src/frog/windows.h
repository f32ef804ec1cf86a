/*
 * The frog's jump. The k + 1 rocks nearest to a rock, itself included, are a window of neighbours,
 * and the frog jumps to the end that is farther, or to the left one on a tie. As the frog's
 * position rises, the window only slides right, so answering is a merge of two sorted lists.
 */
#ifndef FROG_WINDOWS_H
#define FROG_WINDOWS_H

#include "base/machine.h"
#include "text/scan.h"

enum { WINDOWS_MARGIN = 12, WINDOWS_LISTED = SCAN_MOST + 1 + 2 * WINDOWS_MARGIN };

/* Loops go in groups of this size, which compilers vectorise. */
enum { WINDOWS_GROUP = 8 };

/* Window i runs from rock first + i to rock first + i + k, and is listed at WINDOWS_MARGIN + i. */
struct windows {
	int64_t middles[WINDOWS_LISTED]; /* below it, the right end is farther */
	int64_t turns[WINDOWS_LISTED];   /* above it, the window slides on */
	uint64_t first, k;
	uint64_t rock;  /* the next to answer */
	size_t at;      /* the window of the one before */
	size_t last;    /* the last window that is listed */
	size_t unknown; /* the first window whose turn is not known; SIZE_MAX once all is read */
};

void windows_start(struct windows *windows, uint64_t k);

/*
 * Lists the next windows, from the one that was unknown: 0 to `last`. Their ends are at these
 * positions, which are loaded up to a group too far. `all_read` says that no window comes after.
 */
void windows_list(struct windows *windows, const uint64_t *lefts, const uint64_t *rights,
                  size_t last, bool all_read);

/* Answers rocks at these positions until one needs the unknown window. Returns how many. */
size_t windows_answer(struct windows *windows, const uint64_t *positions, uint32_t *successors,
                      size_t count);

/* The rest is shared with the vector twins. */

/* A window slides on when the rock after it is nearer than its first: past their halfway point. */
static SPECIALISED void
windows_halve(int64_t *restrict middles, int64_t *restrict turns, const uint64_t *restrict lefts,
              const uint64_t *restrict rights, size_t count)
{
	for (size_t i = 0; i < count; i += WINDOWS_GROUP) {
		UNROLLED
		for (size_t j = 0; j < WINDOWS_GROUP; j++) {
			middles[i + j] = (int64_t)((lefts[i + j] + rights[i + j] + 1) / 2);
			turns[i + j] = (int64_t)((lefts[i + j] + rights[i + j + 1]) / 2);
		}
	}
}

void windows_halve_vector(int64_t *restrict middles, int64_t *restrict turns,
                          const uint64_t *restrict lefts, const uint64_t *restrict rights,
                          size_t count);

/* It also stops short of a long slide, and of the last four rocks. */
size_t windows_answer_vector(struct windows *windows, const uint64_t *positions,
                             uint32_t *successors, size_t count);

#endif
