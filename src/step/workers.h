/*
 * Processes that run a user's step. Each is forked after the set-up, so it has all that the set-up
 * made, the C library's state included, and it pays only for the pages that it writes. Nothing that
 * the step does in one can reach another, or the tool.
 */
#ifndef STEP_WORKERS_H
#define STEP_WORKERS_H

#include "base/report.h"

typedef bool worker_function(void *job, unsigned worker);

/*
 * Calls work(job, w) in each of up to `count` workers; there are fewer if no more can start. They
 * are forked by the first call since workers_stop(), and after that share with the caller only
 * what memory_get_shared() gave before it, and the first `size` bytes of the job. No later call may
 * have a greater size. With a size of 0, each has its own copy of the job.
 *
 * False if any returns false, crashes or exits; then all are stopped. Only a cause outside the
 * step is put in the report.
 */
bool workers_run(unsigned count, worker_function *work, void *job, size_t size,
                 struct report *report);

void workers_stop(void);

/* Ends the workers, and frees nothing. It is safe in a signal handler. */
void workers_kill(void);

/* Runs one worker, and stops it: work() gets a copy of this process, which it cannot change. */
static inline bool
workers_run_copy(worker_function *work, void *job, size_t size, struct report *report)
{
	const bool succeeded = workers_run(1, work, job, size, report);

	workers_stop();
	return succeeded;
}

#endif
