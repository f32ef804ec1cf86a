/* Everything asked of the system beyond POSIX.1-2008. Each has a fallback or is only a hint. */
#ifndef BASE_SYSTEM_H
#define BASE_SYSTEM_H

#include <pthread.h>
#include <stddef.h>
#include <stdint.h>

enum { HUGE_PAGE = 2 << 20, SIGNAL_STACK = 128 << 10 };

/* Zeroed pages that cost nothing until they are touched, or NULL. */
void *system_map(size_t size);
void *system_map_shared(size_t size); /* with processes that are forked later */
void system_unmap(void *pages, size_t size);

/*
 * Grows a mapping from system_map(), which may move it. NULL if that fails, as it always does
 * without HAVE_REMAP; the old mapping is then untouched.
 */
void *system_remap(void *pages, size_t size, size_t new_size);

/* The memory at an address, or NULL unless so many bytes from there are mapped. */
const uint8_t *system_bytes_at(uint64_t address, size_t size);

/* Asks for huge pages behind as much of a range as they can cover. */
void system_use_huge_pages(void *pages, size_t size);

/* If fd is a pipe, lets it hold enough for the stages on its two ends to overlap. */
void system_widen_pipe(int fd);

/*
 * Has a thread start on a processor other than the caller's. Left alone, Linux queued half of all
 * new threads behind their busy parent for a millisecond, which is as long as a small pass takes.
 */
void system_start_elsewhere(pthread_attr_t *attributes);

/* Lets a thread that was started so run anywhere again. */
void system_run_anywhere(void);

/* Gives this thread SIGNAL_STACK bytes on which to run the handlers that the next function sets. */
void system_use_signal_stack(void *stack);
void system_catch_on_signal_stack(int number, void (*handle)(int number));

/* Sets the handler of every signal that can be caught and would now end the process. */
void system_catch_deaths(void (*handle)(int number));

struct region {
	uint8_t *bytes;
	size_t size;
};

enum { VARIABLE_REGIONS = 2 };

/*
 * Finds the static variables of the library loaded by this path, and its thread-local ones if
 * this thread has used any. A region is empty where the system does not tell.
 */
void system_find_variables(const char *path, struct region variables[VARIABLE_REGIONS]);

/* Draws from rand(), random() and lrand48(), and mixes the results. */
uint64_t system_draw_from_generators(void);

/* Bytes of physical memory, or UINT64_MAX if unknown. */
uint64_t system_memory(void);

/* The bytes that `ulimit` lets the process map, or UINT64_MAX. It is read once. */
uint64_t system_address_limit(void);

/* Processors that this process may run on now; at least 1. */
unsigned system_processors(void);

#endif
