/* Copies standard input to a pipe so that its reader gets one byte from each read(). */
#include <poll.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "../common/support.h"

/* Where a pipe's writer cannot ask what is unread, the pause alone has to do. */
static bool
byte_is_unread(void)
{
	struct pollfd out = { .fd = STDOUT_FILENO };
	int unread = 0;

#ifdef FIONREAD
	(void)ioctl(STDOUT_FILENO, FIONREAD, &unread);
#endif
	return unread > 0 && poll(&out, 1, 0) == 0; /* an event means that the reader has gone */
}

int
main(void)
{
	const struct timespec pause = { .tv_nsec = 20000 };

	for (int byte; (byte = getchar()) != EOF;) {
		require(putchar(byte) != EOF && fflush(stdout) == 0, "cannot write");
		do
			(void)nanosleep(&pause, NULL);
		while (byte_is_unread());
	}
	return EXIT_SUCCESS;
}
