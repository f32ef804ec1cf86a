/*
 * All allocation. A request that would take the process past physical memory or its ulimit is
 * refused with the amount, so that a job ends in a message rather than in the kernel's killer.
 * Only the main thread may call these.
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/report.h"

/* Whether `bytes` more could be had. For refusing a job before any of its work is done. */
bool memory_fits(uint64_t bytes, struct report *report);

/* A zeroed array, or NULL after an error. A large one costs nothing until it is touched. */
void *memory_get(uint64_t count, size_t size, struct report *report);

/* The same for an array that is touched only here and there: a large one gets small pages. */
void *memory_get_sparse(uint64_t count, size_t size, struct report *report);

/*
 * Returns `array` (which may be NULL) with room for at least `count` items, moved if need be and
 * with new items zeroed. Growing an item at a time takes linear time. After an error it returns
 * NULL, and `array` is still the caller's.
 */
void *memory_grow(void *array, uint64_t count, size_t size, struct report *report);

/* Takes NULL too. */
void memory_free(void *array);

#endif
