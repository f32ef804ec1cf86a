#include "base/meter.h"

#include <pthread.h>

#include "base/threads.h"

/* The watcher reads a clock, which takes too long to do for every few points. */
enum { SHOW_STEP = 4096 };

static struct {
	const struct meter_watcher *watcher;
	pthread_t thread;
	const char *step;
	uint64_t done, total, unshown, waited;
} meter = { .step = "working" };

void
meter_watch(const struct meter_watcher *watcher)
{
	meter.watcher = watcher;
	meter.thread = pthread_self();
}

void
meter_start(const char *step, uint64_t total)
{
	meter.step = step;
	meter.done = 0;
	meter.total = total;
}

void
meter_add(uint64_t count)
{
	if (!meter.watcher)
		return;
	const uint64_t done = shared_add(&meter.done, count) + count;

	if (pthread_equal(pthread_self(), meter.thread) && (meter.unshown += count) >= SHOW_STEP) {
		meter.unshown = 0;
		meter.watcher->show(meter.step, done, meter.total);
	}
}

uint64_t
meter_milliseconds(clockid_t clock)
{
	struct timespec now = { 0 };

	(void)clock_gettime(clock, &now);
	return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

void
meter_add_wait(uint64_t milliseconds)
{
	meter.waited += milliseconds;
}

uint64_t
meter_waited(void)
{
	return meter.waited;
}

void
meter_hide(void)
{
	if (meter.watcher && meter.watcher->hide)
		meter.watcher->hide();
}
