/* Spreading a pass over threads, and the few atomic operations that passes need. */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "config.h"

enum { THREADS_MOST = 64 };

/* Workers keep little on their stacks, and the default of 8 MiB each counts against ulimit -v. */
enum { THREAD_STACK = 512 << 10 };

/* Without atomics there is only ever one thread, so plain operations stand in. */
#if HAVE_ATOMICS
#define shared_load(place) __atomic_load_n(place, __ATOMIC_ACQUIRE)
#define shared_store(place, value) __atomic_store_n(place, value, __ATOMIC_RELEASE)
#define shared_add(place, value) __atomic_fetch_add(place, value, __ATOMIC_RELAXED)
#define shared_or(place, value) ((void)__atomic_fetch_or(place, value, __ATOMIC_ACQ_REL))
#else
#define shared_load(place) (*(place))
#define shared_store(place, value) ((void)(*(place) = (value)))
#define shared_add(place, value) ((*(place) += (value)) - (value))
#define shared_or(place, value) ((void)(*(place) |= (value)))
#endif

/* Tests lower `grain` to put threads to work on small maps. */
extern struct threads_settings {
	unsigned most;  /* 0 until the processors are counted, unless the user has set it */
	uint64_t grain; /* points of work that pay for starting a thread */
} threads_settings;

/*
 * How many threads a pass over `points` deserves: 1 to THREADS_MOST. The processors are counted
 * once, so the answer holds for the whole run and may size an array. Main thread only.
 */
unsigned threads_for(uint64_t points);

/*
 * Calls work(context, w) for each w < workers, in threads of their own where those can start and
 * else one after another, and returns when all are done. So workers must not wait for each other.
 */
void threads_run(unsigned workers, void (*work)(void *context, unsigned worker), void *context);

/* The numbers below `count`, for workers to take `step` at a time. */
struct share {
	uint64_t count, step, taken;
};

/* The step is lowered if need be, so that even a small job is shared. */
struct share share_of(uint64_t count, uint64_t step);

/* A share for a pass over an array of points. Its step is a multiple of 64. */
struct share share_points(uint64_t count);

/* Takes the next range, from *begin to before *end. False when none is left. */
bool share_take(struct share *share, uint64_t *begin, uint64_t *end);

typedef void range_worker(void *context, uint64_t begin, uint64_t end);

/* Calls run() on every range of a share, from so many threads, and counts them on the meter. */
void threads_share(unsigned workers, struct share share, range_worker *run, void *context);

/*
 * The same for an array of points. Each range begins on a multiple of 64, so it has its words of a
 * bit set to itself.
 */
void threads_pass(uint64_t count, range_worker *run, void *context);

/*
 * Touches each page of some zeroed memory that is about to be filled. In a virtual machine, the
 * first touch can take longer than the filling, which one thread does.
 */
void threads_touch(void *bytes, uint64_t size);

#endif
