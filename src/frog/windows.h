/*
 * The frog's jump. The k + 1 rocks nearest to a rock, itself included, are a window of neighbours,
 * and the frog jumps to the end that is farther, or to the left one on a tie. As the frog's
 * position rises, the window only slides right, so answering is a merge of two sorted lists.
 *
 * Each window has two thresholds. Its middle is halfway between its ends. Its turn is halfway from
 * its left end to the rock after its right end, and so is unknown until that rock has been read.
 * With k = 2 and rocks at 0, 2, 6 and 20, the first window has its middle at 3 and its turn at 10.
 */
#ifndef FROG_WINDOWS_H
#define FROG_WINDOWS_H

#include "base/machine.h"
#include "text/scan.h"

/* The list holds the windows of one batch, with a margin on each side for loads to run into. */
enum { WINDOWS_MARGIN = 12, WINDOWS_LISTED = SCAN_MOST + 1 + 2 * WINDOWS_MARGIN };

/* Loops go in groups of this size, which compilers vectorise. */
enum { WINDOWS_GROUP = 8 };

/* Window i runs from rock first + i to rock first + i + k, and is listed at WINDOWS_MARGIN + i. */
struct windows {
	int64_t middles[WINDOWS_LISTED]; /* below it, the right end is farther */
	int64_t turns[WINDOWS_LISTED];   /* above it, the window slides on */
	uint64_t first, k;
	uint64_t rock;  /* the next to answer */
	size_t at;      /* the window at which its search starts */
	size_t last;    /* the last window that is listed */
	size_t unknown; /* the first window whose turn is not known; SIZE_MAX once all is read */
};

/* Starts at rock 0, with no window known. */
void windows_start(struct windows *windows, uint64_t k);

/*
 * Replaces the list by windows 0 to `last`, where 0 is the one that was unknown. Window i has its
 * ends at lefts[i] and rights[i]; up to WINDOWS_GROUP more of each are loaded, and ignored.
 * `all_read` says that no window comes after these.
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

/*
 * As windows_answer(), but it may stop sooner: at a rock whose window has slid far, or with up to
 * four rocks left. The caller answers those one by one.
 */
size_t windows_answer_vector(struct windows *windows, const uint64_t *positions,
                             uint32_t *successors, size_t count);

#endif
