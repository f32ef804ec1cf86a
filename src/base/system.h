/* Everything asked of the system beyond POSIX.1-2008. Each has a fallback or is only a hint. */
#ifndef BASE_SYSTEM_H
#define BASE_SYSTEM_H

#include <stddef.h>
#include <stdint.h>

enum { HUGE_PAGE = 2 << 20 };

/* Zeroed pages that cost nothing until they are touched, or NULL. */
void *system_map(size_t size);
void system_unmap(void *pages, size_t size);

/* Hints for a page-aligned range: back it with huge pages; fault all of it in now. */
void system_use_huge_pages(void *pages, size_t size);
void system_populate(void *pages, size_t size);

/* If fd is a pipe, lets it hold enough for the stages on its two ends to overlap. */
void system_widen_pipe(int fd);

/* Bytes of physical memory, or UINT64_MAX if unknown. */
uint64_t system_memory(void);

/* Processors that this process may use; at least 1. */
unsigned system_processors(void);

#endif
