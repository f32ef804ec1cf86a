#include "base/threads.h"

#include <pthread.h>

#include "base/cgroup.h"
#include "base/machine.h"
#include "base/meter.h"
#include "base/system.h"

/* A pass hands out a huge page of successors at a time, so two threads never fault on the same. */
enum { PASS_STEP = HUGE_PAGE / sizeof(uint32_t) };

/* Enough ranges that no thread works alone for long at the end. */
enum { LEAST_STEPS = 16 };

enum { SMALL_PAGE = 4096 };

struct threads_settings threads_settings = { .grain = 1 << 17 };

struct worker {
	void (*work)(void *context, unsigned worker);
	void *context;
	pthread_t thread;
	unsigned index;
	bool started;
};

struct pass {
	range_worker *run;
	void *context;
	struct share share;
};

unsigned
threads_for(uint64_t points)
{
	const uint64_t deserved = points / threads_settings.grain;

	if (!HAVE_ATOMICS || deserved < 2)
		return 1;
	if (threads_settings.most == 0)
		threads_settings.most = (unsigned)min64(system_processors(), cgroup_processors(""));
	return (unsigned)min64(deserved, min64(threads_settings.most, THREADS_MOST));
}

static void *
run_worker(void *argument)
{
	const struct worker *const worker = argument;

	system_run_anywhere();
	worker->work(worker->context, worker->index);
	return NULL;
}

static bool
start(struct worker *worker)
{
	pthread_attr_t attributes;

	if (pthread_attr_init(&attributes) != 0)
		return false;
	(void)pthread_attr_setstacksize(&attributes, THREAD_STACK);
	system_start_elsewhere(&attributes);
	const bool started = pthread_create(&worker->thread, &attributes, run_worker, worker) == 0;

	(void)pthread_attr_destroy(&attributes);
	return started;
}

void
threads_run(unsigned workers, void (*work)(void *context, unsigned worker), void *context)
{
	struct worker threads[THREADS_MOST];

	for (unsigned w = 1; w < workers; w++) {
		threads[w] = (struct worker){ .work = work, .context = context, .index = w };
		threads[w].started = start(&threads[w]);
	}
	work(context, 0);
	for (unsigned w = 1; w < workers; w++) {
		if (threads[w].started)
			(void)pthread_join(threads[w].thread, NULL);
		else
			work(context, w);
	}
}

struct share
share_of(uint64_t count, uint64_t step)
{
	return (struct share){ .count = count, .step = min64(step, count / LEAST_STEPS + 1) };
}

struct share
share_points(uint64_t count)
{
	struct share share = share_of(count, PASS_STEP);

	share.step = (share.step + 63) / 64 * 64;
	return share;
}

bool
share_take(struct share *share, uint64_t *begin, uint64_t *end)
{
	*begin = min64(shared_add(&share->taken, share->step), share->count);
	*end = min64(*begin + share->step, share->count);
	return *begin < *end;
}

static void
run_pass(void *context, unsigned worker)
{
	struct pass *const pass = context;
	uint64_t begin, end;

	(void)worker;
	while (share_take(&pass->share, &begin, &end)) {
		pass->run(pass->context, begin, end);
		meter_add(end - begin);
	}
}

void
threads_share(unsigned workers, struct share share, range_worker *run, void *context)
{
	threads_run(workers, run_pass, &(struct pass){ run, context, share });
}

void
threads_pass(uint64_t count, range_worker *run, void *context)
{
	threads_share(threads_for(count), share_points(count), run, context);
}

static void
touch_pages(void *bytes, uint64_t begin, uint64_t end)
{
	for (uint64_t page = begin; page < end; page++)
		((volatile uint8_t *)bytes)[page * SMALL_PAGE] = 0;
}

void
threads_touch(void *bytes, uint64_t size)
{
	const unsigned workers = threads_for(size / 16);

	if (workers > 1)
		threads_share(workers,
		              (struct share){ size / SMALL_PAGE, .step = HUGE_PAGE / SMALL_PAGE },
		              touch_pages, bytes);
}
