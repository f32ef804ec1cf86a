#include "step/tabulate.h"

#include "base/machine.h"
#include "base/meter.h"
#include "step/guard.h"

/* The points of one call, and those that a thread takes at a time. */
enum { CALL = 1024, SHARE = 64 * CALL };

struct table_job {
	const struct stepper *stepper;
	uint64_t first;
	uint32_t *successors;
	struct share share;
	unsigned faults;
};

static void
work(void *context, unsigned worker)
{
	struct table_job *const job = context;
	uint32_t points[CALL];
	uint64_t begin, end;

	while (share_take(&job->share, &begin, &end)) {
		meter_add(end - begin);
		for (; begin < end; begin += CALL) {
			const uint32_t first = (uint32_t)(job->first + begin);

			for (uint32_t i = 0; i < CALL; i++)
				points[i] = first + i;
			if (job->stepper->blocks[worker](points, NULL, job->successors + begin,
			                                 NULL, min_size(end - begin, CALL)) != 0)
				shared_or(&job->faults, 1);
		}
	}
}

bool
tabulate(const struct stepper *stepper, uint64_t first, uint32_t *successors, size_t count,
         struct report *report)
{
	struct table_job job = { stepper, first, .share = share_of(count, SHARE) };

	job.successors = successors;

	threads_run((unsigned)min64(stepper->copies, threads_for(count)), work, &job);
	return job.faults == 0 || guard_refuse_least_fault(stepper, report);
}
