/*
 * The memory that a walked step gets from malloc() and new. It is one region, with its own
 * bookkeeping at the start, so it can be compared and put back as other variables are.
 */
#ifndef STEP_HEAP_H
#define STEP_HEAP_H

#include "base/machine.h"
#include "base/system.h"

enum { HEAP_SIZE = 64 << 20, HEAP_BOOKKEEPING = 512 };

/* Call it before the step is loaded. */
void heap_open(void);

/* As much as has ever been in use. The rest is zero. */
struct region heap_region(void);

/* How often a block has been taken or freed. */
uint64_t heap_turnover(void);

/* Whether the C library has had to serve a request, for want of room. */
bool heap_has_overflowed(void);

static inline bool
heap_holds(uint64_t address)
{
	return address - (uintptr_t)heap_region().bytes < heap_region().size;
}

/* The compiled step calls these in place of the C library's, whose memory they take too. */
EXPORTED void *permtools_malloc(size_t size);
EXPORTED void *permtools_calloc(size_t count, size_t size);
EXPORTED void *permtools_realloc(void *bytes, size_t size);
EXPORTED void permtools_free(void *bytes);

#endif
