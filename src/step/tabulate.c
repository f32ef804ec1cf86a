#include "step/guard.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"

/* The points of one call, those that a worker takes at a time, and those of one round of all. */
enum { CALL = 1024, SHARE = 64 * CALL, BLOCK = 1 << 20 };

struct table_job {
	block_function *block;
	uint64_t first;
	uint32_t *successors;
	struct share share;
};

static bool
work(void *context, unsigned worker)
{
	struct table_job *const job = context;
	uint32_t points[CALL];
	uint64_t begin, end;

	(void)worker;
	while (share_take(&job->share, &begin, &end)) {
		meter_add(end - begin);
		for (; begin < end; begin += CALL) {
			const uint32_t first = (uint32_t)(job->first + begin);

			for (uint32_t i = 0; i < CALL; i++)
				points[i] = first + i;
			if (job->block(points, NULL, job->successors + begin, NULL,
			               min_size(end - begin, CALL)) != 0)
				return false;
		}
	}
	return true;
}

bool
tabulate(struct guard *guard, successors_taker *take, void *context)
{
	const uint64_t n = guard->stepper->last + 1;
	uint32_t *const successors = memory_get_shared(min64(n, BLOCK), sizeof *successors);
	bool going = true;

	meter_start("tabulating", n);
	for (uint64_t first = 0; going && first < n; first += BLOCK) {
		const size_t count = min_size(n - first, BLOCK);
		struct table_job job = { guard->stepper->block, first, successors,
			                 share_of(count, SHARE) };

		going = guard_run(guard, work, &job, sizeof job);
		if (going && !take(context, successors, count))
			break;
	}
	going = going && guard_stop(guard);
	workers_stop();
	memory_free(successors);
	return going;
}
