#include "io/descriptor.h"

#include <errno.h>
#include <poll.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/machine.h"

/* Some systems refuse a count past INT_MAX. */
enum { MOST_AT_ONCE = 1 << 30 };

/* After a failed call: whether to try again, having waited for `event` if that was the trouble. */
static bool
worth_retrying(int fd, short event)
{
	struct pollfd ready = { .fd = fd, .events = event };

#if EWOULDBLOCK != EAGAIN
	if (errno == EWOULDBLOCK)
		errno = EAGAIN;
#endif
	return (errno == EAGAIN && poll(&ready, 1, -1) >= 0) || errno == EINTR;
}

bool
descriptor_read(int fd, void *bytes, size_t size, size_t *got)
{
	ssize_t count;

	while ((count = read(fd, bytes, min_size(size, MOST_AT_ONCE))) < 0)
		if (!worth_retrying(fd, POLLIN))
			return false;
	*got = (size_t)count;
	return true;
}

bool
descriptor_is_dry(int fd)
{
	return poll(&(struct pollfd){ .fd = fd, .events = POLLIN }, 1, 0) <= 0;
}

/* The Korn shell joins the stages of a pipeline by sockets. */
bool
descriptor_is_pipe(int fd)
{
	struct stat status;

	return fstat(fd, &status) == 0 && (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
}

bool
descriptor_write(int fd, const void *bytes, size_t size)
{
	for (size_t done = 0; done < size;) {
		const ssize_t count = write(fd, (const uint8_t *)bytes + done,
		                            min_size(size - done, MOST_AT_ONCE));

		if (count >= 0)
			done += (size_t)count;
		else if (!worth_retrying(fd, POLLOUT))
			return false;
	}
	return true;
}
