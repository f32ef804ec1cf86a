/* A byte on a worker's socket tells it to work. It sends one back if it succeeds, and else ends. */
#include "step/workers.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"

/* How often progress is gathered, and a worker looks whether its parent lives. */
enum { TICK_MS = 100 };

struct task {
	worker_function *work;
	void *job;
	uint64_t done[THREADS_MOST]; /* what each worker has counted on its meter */
	char fatal_error[128]; /* of a worker that lacked memory or could not read; or empty */
	max_align_t shared_job[];
};

static struct {
	struct task *task; /* in shared memory */
	volatile sig_atomic_t count;
	pid_t pids[THREADS_MOST];
	int sockets[THREADS_MOST];
} workers;

/* Set only in a worker. */
static pid_t parent;
static uint64_t *own_done;
static struct task *own_task;

static bool
send_byte(int socket)
{
	return send(socket, "", 1, MSG_NOSIGNAL) == 1;
}

static bool
receive_byte(int socket)
{
	char byte;
	ssize_t size;

	while ((size = recv(socket, &byte, 1, 0)) < 0 && errno == EINTR)
		continue;
	return size == 1;
}

/* A thread does this, since a step may never return, and a killed parent can send no word. */
static void *
end_with_parent(void *unused)
{
	while (getppid() == parent)
		(void)poll(NULL, 0, TICK_MS);
	_exit(EXIT_FAILURE);
	return unused; /* tcc does not know that it is never reached */
}

static void
publish_progress(const char *step, uint64_t done, uint64_t total)
{
	(void)step, (void)total;
	shared_store(own_done, done);
}

static void
leave_error_for_parent(const char *file, const char *text)
{
	(void)file;
	(void)snprintf(own_task->fatal_error, sizeof own_task->fatal_error, "%s", text);
	_exit(EXIT_FAILURE);
}

/* It forgets the other workers, so that it may have workers of its own. */
static _Noreturn void
serve(int socket)
{
	static const struct meter_watcher watcher = { .show = publish_progress };
	const unsigned worker = (unsigned)workers.count;
	struct task *const task = own_task = workers.task;
	pthread_t thread;

	while (workers.count > 0)
		(void)close(workers.sockets[--workers.count]);
	workers.task = NULL;
	own_done = &task->done[worker];
	meter_watch(&watcher);
	report_on_fatal(leave_error_for_parent);
	(void)pthread_create(&thread, NULL, end_with_parent, NULL);
	while (receive_byte(socket)) {
		meter_start("working", 0);
		const bool succeeded = task->work(task->job, worker);

		(void)fflush(NULL);
		if (!succeeded || !send_byte(socket))
			break;
	}
	_exit(EXIT_FAILURE);
}

static bool
start_one(void)
{
	const pid_t self = getpid();
	int ends[2];

	if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
		return false;
	const pid_t pid = fork();

	(void)close(ends[pid != 0]);
	if (pid == 0) {
		parent = self;
		serve(ends[1]);
	}
	if (pid < 0) {
		(void)close(ends[0]);
		return false;
	}
	workers.pids[workers.count] = pid;
	workers.sockets[workers.count] = ends[0];
	workers.count++;
	return true;
}

/* What the step has printed is flushed first, or each worker would print it again. */
static bool
start(unsigned count, size_t size, struct report *report)
{
	workers.task = memory_get_shared(1, sizeof *workers.task + size);
	(void)fflush(NULL);
	while ((unsigned)workers.count < count && start_one())
		continue;
	return workers.count > 0 || fail(report, "cannot start a process: %s", strerror(errno));
}

/* A worker turns a crash of the step into an exit, so a signal that ends it came from outside. */
static bool
refuse_end(size_t worker, struct report *report)
{
	siginfo_t end = { 0 };

	if (workers.task->fatal_error[0])
		return fail(report, "%s", workers.task->fatal_error);
	if (waitid(P_PID, (id_t)workers.pids[worker], &end, WEXITED | WNOWAIT) != 0 ||
	    end.si_code == CLD_EXITED)
		return false;
	return fail(report, "a process that ran the step was ended by signal %d (%s)",
	            end.si_status, strsignal(end.si_status));
}

static bool
await_all(struct report *report)
{
	const size_t count = (size_t)workers.count;
	struct pollfd busy[THREADS_MOST];
	uint64_t counted = 0;

	for (size_t w = 0; w < count; w++)
		busy[w] = (struct pollfd){ .fd = workers.sockets[w], .events = POLLIN };
	for (size_t left = count; left > 0;) {
		const uint64_t began = meter_milliseconds(CLOCK_MONOTONIC);
		const bool ready = poll(busy, count, TICK_MS) > 0;
		uint64_t done = 0;

		for (size_t w = 0; w < count; w++) {
			done += shared_load(&workers.task->done[w]);
			if (!ready || !busy[w].revents)
				continue;
			if (!receive_byte(busy[w].fd))
				return refuse_end(w, report);
			busy[w].fd = -1;
			left--;
		}
		meter_add_wait(meter_milliseconds(CLOCK_MONOTONIC) - began);
		meter_add(done - min64(done, counted));
		counted = done;
	}
	return true;
}

bool
workers_run(unsigned count, worker_function *work, void *job, size_t size, struct report *report)
{
	if (workers.task || start(count, size, report)) {
		void *const shared_job = workers.task->shared_job;

		*workers.task = (struct task){ .work = work, .job = size > 0 ? shared_job : job };
		memcpy(shared_job, job, size);
		for (sig_atomic_t w = 0; w < workers.count; w++)
			(void)send_byte(workers.sockets[w]);
		if (await_all(report)) {
			memcpy(job, shared_job, size);
			return true;
		}
	}
	workers_stop();
	return false;
}

void
workers_kill(void)
{
	for (sig_atomic_t w = 0; w < workers.count; w++)
		(void)kill(workers.pids[w], SIGKILL);
	while (workers.count > 0) {
		const sig_atomic_t w = --workers.count;

		(void)waitpid(workers.pids[w], NULL, 0);
		(void)close(workers.sockets[w]);
	}
}

void
workers_stop(void)
{
	workers_kill();
	memory_free(workers.task);
	workers.task = NULL;
}
