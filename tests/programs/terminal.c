/*
 * terminal COMMAND...: runs a command with standard output and error on a pseudo-terminal, copies
 * what appears there to standard output at once, and exits with the command's status.
 */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for posix_openpt() */
#define _XOPEN_SOURCE 700

#include <fcntl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "../common/support.h"

/* Output processing is off, so that every CR seen is the command's own. */
static int
open_screen(int master)
{
	struct termios modes;

	require(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0, "no pseudo-terminal");
	const char *const name = ptsname(master);
	const int screen = name ? open(name, O_RDWR | O_NOCTTY) : -1;

	require(screen >= 0 && tcgetattr(screen, &modes) == 0, "cannot open the pseudo-terminal");
	modes.c_oflag &= ~(tcflag_t)OPOST;
	require(tcsetattr(screen, TCSANOW, &modes) == 0, "cannot set the pseudo-terminal's modes");
	return screen;
}

int
main(int argc, char **argv)
{
	require(argc > 1, "usage: terminal COMMAND...");
	const int master = posix_openpt(O_RDWR | O_NOCTTY), screen = open_screen(master);
	const pid_t child = fork();
	char bytes[4096];
	int status;

	require(child >= 0, "cannot fork");
	if (child == 0) {
		if (dup2(screen, STDOUT_FILENO) >= 0 && dup2(screen, STDERR_FILENO) >= 0 &&
		    close(screen) == 0 && close(master) == 0)
			execvp(argv[1], argv + 1);
		_exit(127);
	}
	(void)close(screen);
	for (ssize_t size; (size = read(master, bytes, sizeof bytes)) > 0;)
		require(write(STDOUT_FILENO, bytes, (size_t)size) == size, "cannot write");
	require(waitpid(child, &status, 0) == child, "cannot wait");
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
