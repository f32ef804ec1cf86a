#ifndef STEP_TABULATE_H
#define STEP_TABULATE_H

#include "step/stepper.h"

/* So many points at a time pay for starting threads. */
enum { TABULATE_BLOCK = 1 << 20 };

/* The successors of `count` points from `first`, in a space of at most 2^32. */
bool tabulate(const struct stepper *stepper, uint64_t first, uint32_t *successors, size_t count,
              struct report *report);

#endif
