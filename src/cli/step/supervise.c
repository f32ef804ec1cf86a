#include "cli/step/steps.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/machine.h"
#include "base/system.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "io/descriptor.h"
#include "record/failure.h"
#include "step/cc/tmpdir.h"
#include "step/workers.h"

/* The compiler's checks end in an illegal instruction or a trap, and do not say which failed. */
#define UNDEFINED "shifts by a negative count or by its type's width or more, or divides by zero"

static const struct {
	int signal;
	const char *what;
} crashes[] = {
	{ SIGILL, UNDEFINED },
	{ SIGTRAP, UNDEFINED },
	{ SIGFPE, "divides by zero, or overflows a division" },
	{ SIGSEGV, "crashed: it used memory that it may not, or ran out of stack" },
	{ SIGBUS, "crashed: it used memory that it may not" },
	{ SIGABRT, "aborted" },
};

void
supervise_output(void)
{
	const int fd = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);

	cli_check(fd >= 0 || fail_system(&cli.report, cli.out.name, "cannot write"));
	cli.out.fd = fd;
	/* With standard error closed, nothing else may take its number or standard output's. */
	for (int spare = 0; fcntl(STDERR_FILENO, F_GETFD) < 0 && spare >= 0;)
		spare = open("/dev/null", O_RDWR);
	cli_check(dup2(STDERR_FILENO, STDOUT_FILENO) >= 0 ||
	          fail_system(&cli.report, "stderr", "cannot write"));
}

void
supervise_silence(void)
{
	const int nothing = open("/dev/null", O_RDWR);

	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		(void)dup2(nothing, fd);
	cli.out.fd = nothing;
}

static pid_t tool; /* its workers have these handlers too */

static void
clean_up(void)
{
	if (getpid() == tool)
		progress_wipe();
	workers_kill();
	tmpdir_close();
}

static void
on_death(int number)
{
	clean_up();
	(void)signal(number, SIG_DFL);
	(void)raise(number);
}

void
supervise_signals(void)
{
	tool = getpid();
	cli.before_failing = clean_up;
	system_catch_deaths(on_death);
}

/*
 * The output is dropped, so a stream is cut short before its mark of failure. A worker says
 * nothing, since the tool then runs the step itself to find the first fault.
 */
static _Noreturn void
die(const char *what)
{
	const char *const parts[] = { cli.name, ": the step ", what, "\n" };
	const struct failure_mark mark = failure_mark(cli.name);
	char line[MESSAGE_SIZE];
	size_t length = 0;

	for (size_t i = 0; i < COUNT_OF(parts); i++)
		for (const char *c = parts[i]; *c; c++)
			line[length++] = *c;
	clean_up();
	if (getpid() != tool)
		_exit(EXIT_FAILURE);
	(void)descriptor_write(STDERR_FILENO, line, length);
	if (cli.out.stream && !cli.out.terminal)
		(void)descriptor_write(cli.out.fd, mark.text, strlen(mark.text));
	_exit(EXIT_FAILURE);
}

static void
on_crash(int number)
{
	size_t i = 0;

	while (crashes[i].signal != number)
		i++;
	die(crashes[i].what);
}

static void
on_exit_call(void)
{
	if (cli.ending)
		return;
	(void)fflush(NULL);
	die("called exit");
}

/* A handler needs a stack of its own, for the case that the step has filled the usual one. */
void
supervise_step(void)
{
	static uint8_t stack[SIGNAL_STACK];

	system_use_signal_stack(stack);
	for (size_t i = 0; i < COUNT_OF(crashes); i++)
		system_catch_on_signal_stack(crashes[i].signal, on_crash);
	(void)atexit(on_exit_call);
}
