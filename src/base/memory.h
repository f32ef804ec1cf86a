/* All allocation, within the limits of memory_limit.h. Only the main thread may call these. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/memory_limit.h"

/* A zeroed array, or NULL after an error. A large one costs nothing until it is touched. */
void *memory_get(uint64_t count, size_t size, struct report *report);

/* The same for an array that is touched only here and there: a large one gets small pages. */
void *memory_get_sparse(uint64_t count, size_t size, struct report *report);

/* The same for an array that is shared with processes forked later. It cannot grow. */
void *memory_get_shared(uint64_t count, size_t size, struct report *report);

/*
 * Returns `array` (which may be NULL) with room for at least `count` items, moved if need be and
 * with new items zeroed. Growing an item at a time takes linear time. After an error it returns
 * NULL, and `array` is still the caller's.
 */
void *memory_grow(void *array, uint64_t count, size_t size, struct report *report);

/*
 * The same for the address of the pointer, which it updates. False after an error. It looks for
 * room inline, since some callers add an item at a time, and so evaluates its arguments more than
 * once.
 */
#define memory_extend(pointer, count, report) \
	((*(pointer) && (count) <= memory_size(*(pointer)) / sizeof **(pointer)) || \
	 memory_extend_sized(pointer, count, sizeof **(pointer), report))
bool memory_extend_sized(void *pointer, uint64_t count, size_t size, struct report *report);

/* The bytes that an array has room for, which stand just before it. 0 for NULL. */
static inline uint64_t
memory_size(const void *array)
{
	return array ? ((const size_t *)array)[-1] : 0;
}

/* Takes NULL too. */
void memory_free(void *array);

#endif
