#ifndef STEP_TABULATE_H
#define STEP_TABULATE_H

#include "step/guard.h"

/* Gets the successors of the next points. False stops the work. */
typedef bool successors_taker(void *context, const uint32_t *successors, size_t count);

/* Gives take() the successor of every point in turn, in a space of at most 2^32. */
bool tabulate(struct guard *guard, successors_taker *take, void *context);

#endif
