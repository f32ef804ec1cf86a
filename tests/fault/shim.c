/*
 * Stands between a tool and the system, by the linker's --wrap. FAULT says what goes wrong:
 *
 *   allocate, read, write, close   call number FAULT_AT fails, and no other
 *   short                          reads and writes move a few bytes
 *   interrupted, again             two reads or writes in three fail with EINTR, or EAGAIN
 *   nonblocking                    descriptors get O_NONBLOCK; the fault is a real EAGAIN
 *   thread                         no thread starts
 *   clock                          clocks run ten times as fast
 *
 * Each fault but the clock's adds a line to the file `faults`, so a test knows that it happened.
 */
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): the linker chooses these names */
#ifdef __GLIBC__
/* Here the tools' mmap() is mmap64(). Run-time libraries, such as gcov's, call the plain one. */
void *
__wrap_mmap(void *place, size_t size, int access, int flags, int fd, long offset)
{
	extern void *__real_mmap(void *, size_t, int, int, int, long);

	return __real_mmap(place, size, access, flags, fd, offset);
}
#define __real_mmap __real_mmap64
#define __wrap_mmap __wrap_mmap64
#endif

void *__real_mmap(void *place, size_t size, int access, int flags, int fd, off_t offset);
ssize_t __real_read(int fd, void *bytes, size_t size);
ssize_t __real_write(int fd, const void *bytes, size_t size);
int __real_close(int fd);
int __real_clock_gettime(clockid_t clock, struct timespec *now);
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *argument);

static bool
chosen(const char *kind)
{
	const char *const fault = getenv("FAULT");

	return fault && strcmp(fault, kind) == 0;
}

/* Logs a fault and sets errno. Always true. */
static bool
strike(int error)
{
	const int log = open("faults", O_WRONLY | O_CREAT | O_APPEND, 0666);

	if (log < 0 || __real_write(log, "\n", 1) != 1 || __real_close(log) != 0)
		abort();
	errno = error;
	return true;
}

static bool
fails(const char *kind, int error)
{
	static unsigned long calls;
	const char *const at = getenv("FAULT_AT");

	return chosen(kind) && at && ++calls == strtoul(at, NULL, 10) && strike(error);
}

/* Before a read or a write: whether it is to be turned away. It may lower *size. */
static bool
hindered(int fd, size_t *size)
{
	static unsigned calls;
	const size_t most = ++calls % 2 ? 1 : calls * 37 % 4999 + 1;

	if (chosen("short") && *size > most && strike(0))
		*size = most;
	if (chosen("nonblocking") && fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK) != 0)
		abort();
	return calls % 3 != 0 &&
	       ((chosen("interrupted") && strike(EINTR)) || (chosen("again") && strike(EAGAIN)));
}

static ssize_t
watched(ssize_t result)
{
	if (result < 0 && errno == EAGAIN)
		strike(EAGAIN);
	return result;
}

/* Renamed when compiling, not wrapped, or a static C library's own calls would come here too. */
void *
shim_calloc(size_t count, size_t size)
{
	return fails("allocate", ENOMEM) ? NULL : calloc(count, size);
}

void *
__wrap_mmap(void *place, size_t size, int access, int flags, int fd, off_t offset)
{
	return fails("allocate", ENOMEM) ? MAP_FAILED
	                                 : __real_mmap(place, size, access, flags, fd, offset);
}

ssize_t
__wrap_read(int fd, void *bytes, size_t size)
{
	return fails("read", EIO) || hindered(fd, &size) ? -1
	                                                 : watched(__real_read(fd, bytes, size));
}

ssize_t
__wrap_write(int fd, const void *bytes, size_t size)
{
	if (fd == STDERR_FILENO)
		return __real_write(fd, bytes, size);
	return fails("write", ENOSPC) || hindered(fd, &size)
	               ? -1
	               : watched(__real_write(fd, bytes, size));
}

/* Only closing the output can lose data. A tool that runs a step has moved it to close on exec. */
int
__wrap_close(int fd)
{
	return (fd == STDOUT_FILENO || fcntl(fd, F_GETFD) == FD_CLOEXEC) && fails("close", EIO)
	               ? -1
	               : __real_close(fd);
}

int
__wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                      void *argument)
{
	return chosen("thread") && strike(0)
	               ? EAGAIN
	               : __real_pthread_create(thread, attributes, run, argument);
}

int
__wrap_clock_gettime(clockid_t clock, struct timespec *now)
{
	const int result = __real_clock_gettime(clock, now);

	if (result == 0 && chosen("clock"))
		*now = (struct timespec){ now->tv_sec * 10 + now->tv_nsec / 100000000,
			                  now->tv_nsec % 100000000 * 10 };
	return result;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */
