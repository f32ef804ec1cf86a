/* How far the current step has come. Long loops count here; cli/ decides whether to show it. */
#ifndef BASE_METER_H
#define BASE_METER_H

#include <stdint.h>
#include <time.h>

struct meter_watcher {
	void (*show)(const char *step, uint64_t done, uint64_t total);
	void (*hide)(void);
};

/* The watcher is only ever called from the thread that calls this. */
void meter_watch(const struct meter_watcher *watcher);

/* Begins a step, named by a literal ("reading"). `total` is 0 if unknown. Main thread only. */
void meter_start(const char *step, uint64_t total);

/* Counts work done, from any thread. Call it once a block, not once a point. */
void meter_add(uint64_t count);

/* The same for a loop that has no blocks: counts item `index`, which runs up from 0. */
static inline void
meter_tick(uint64_t index)
{
	enum { BLOCK = 1 << 14 };

	if (index % BLOCK == BLOCK - 1)
		meter_add(BLOCK);
}

/* The time on a clock, or 0 if the system lacks that clock. */
uint64_t meter_milliseconds(clockid_t clock);

/* Counts, and gives the total of, time spent waiting for other processes to do this one's work. */
void meter_add_wait(uint64_t milliseconds);
uint64_t meter_waited(void);

/* Asks the watcher to clear the terminal, which is about to be written to. */
void meter_hide(void);

#endif
