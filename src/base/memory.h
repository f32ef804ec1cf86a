/*
 * All allocation, within the limits of memory_limit.h. None of these returns NULL: a lack of memory
 * ends the tool. Only the main thread may call them.
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/memory_limit.h"

/* A zeroed array. A large one costs nothing until it is touched. */
void *memory_get(uint64_t count, size_t size);

/* The same for an array that is touched only here and there: a large one gets small pages. */
void *memory_get_sparse(uint64_t count, size_t size);

/* The same for an array that is shared with processes forked later. It cannot grow. */
void *memory_get_shared(uint64_t count, size_t size);

/* Takes NULL too. */
void memory_free(void *array);

/* The bytes that an array has room for, which stand just before it. 0 for NULL. */
static inline uint64_t
memory_size(const void *array)
{
	return array ? ((const size_t *)array)[-1] : 0;
}

/* What memory_grow() calls if the array lacks room. */
void *memory_enlarge(void *array, uint64_t count, size_t size);

/*
 * Returns `array` (which may be NULL) with room for at least `count` items, moved if need be and
 * with new items zeroed. Growing an item at a time takes linear time.
 */
static inline void *
memory_grow(void *array, uint64_t count, size_t size)
{
	return array && count <= memory_size(array) / size ? array
	                                                   : memory_enlarge(array, count, size);
}

/* The same for the address of the pointer, which it updates, and evaluates twice. */
#define memory_extend(pointer, count) \
	((void)(*(pointer) = memory_grow(*(pointer), count, sizeof **(pointer))))

#endif
