/*
 * The frog's jump. The k + 1 rocks nearest to a rock, itself included, are a window of neighbours,
 * and the frog jumps to the end that is farther, or to the left one on a tie. As the frog's
 * position rises, the window only slides right, so answering is a merge of two sorted lists.
 */
#ifndef FROG_WINDOWS_H
#define FROG_WINDOWS_H

#include "text/scan.h"

enum { WINDOWS_MARGIN = 12, WINDOWS_LISTED = SCAN_MOST + 1 + 2 * WINDOWS_MARGIN };

/* What stands in the margins: before the first window, and from the last window's turn on. */
#define WINDOWS_PASSED (-1)
#define WINDOWS_NEVER INT64_MAX

/* Window i runs from rock first + i to rock first + i + k, and is listed at WINDOWS_MARGIN + i. */
struct windows {
	int64_t middles[WINDOWS_LISTED]; /* below it, the right end is farther */
	int64_t turns[WINDOWS_LISTED];   /* above it, the window slides on */
	uint64_t first, k;
	uint64_t rock;  /* the next to answer */
	size_t at;      /* the window of the one before */
	size_t unknown; /* the first window whose turn is not known; SIZE_MAX once all is read */
};

/* Answers rocks at these positions until one needs the unknown window. Returns how many. */
size_t windows_answer(struct windows *windows, const uint64_t *positions, uint32_t *successors,
                      size_t count);

/* Its vector twin, which also stops short of a long slide, and of the last three rocks. */
size_t windows_answer_vector(struct windows *windows, const uint64_t *positions,
                             uint32_t *successors, size_t count);

#endif
