/* Time is the main thread's processor time and its workers', so a stage that waits stays quiet. */
#include "cli/progress.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/machine.h"
#include "base/meter.h"
#include "io/descriptor.h"

enum { QUIET_MS = 2000, REFRESH_MS = 200, WIDTH = 56 };

static const char *name;
static uint64_t due = QUIET_MS;
static volatile sig_atomic_t shown;

/* Spaces, not an escape sequence, so that any terminal will do. */
void
progress_wipe(void)
{
	char line[WIDTH + 2];

	if (!shown)
		return;
	shown = false;
	for (size_t i = 0; i < sizeof line; i++)
		line[i] = i == 0 || i == WIDTH + 1 ? '\r' : ' ';
	const ssize_t written = write(STDERR_FILENO, line, sizeof line);

	(void)written;
}

static void
wipe_and_die(int number)
{
	progress_wipe();
	(void)signal(number, SIG_DFL);
	(void)raise(number);
}

static void
catch_deaths(void)
{
	static const int deaths[] = { SIGHUP, SIGINT, SIGPIPE, SIGTERM };
	struct sigaction action;

	for (size_t i = 0; i < COUNT_OF(deaths); i++) {
		if (sigaction(deaths[i], NULL, &action) != 0 || action.sa_handler != SIG_DFL)
			continue;
		action.sa_handler = wipe_and_die;
		(void)sigaction(deaths[i], &action, NULL);
	}
}

static uint64_t
milliseconds_worked(void)
{
	return meter_milliseconds(CLOCK_THREAD_CPUTIME_ID) + meter_waited();
}

/* A job in the background must not write over what the user is typing. */
static bool
in_background(void)
{
	const pid_t foreground = tcgetpgrp(STDERR_FILENO);

	return foreground > 0 && foreground != getpgrp();
}

static void
show(const char *step, uint64_t done, uint64_t total)
{
	const uint64_t now = milliseconds_worked();
	char text[WIDTH + 1], line[WIDTH + 3];

	if (now < due)
		return;
	due = now + REFRESH_MS;
	if (in_background())
		return;
	catch_deaths();
	if (total > 0)
		(void)snprintf(text, sizeof text, "%s: %s, %u%%", name, step,
		               (unsigned)(100 * (double)min64(done, total) / (double)total));
	else
		(void)snprintf(text, sizeof text, "%s: %s, %" PRIu64 " M", name, step,
		               done / 1000000);
	(void)snprintf(line, sizeof line, "\r%-*s\r", WIDTH, text);
	shown = true;
	(void)descriptor_write(STDERR_FILENO, line, WIDTH + 2);
}

/* Text is about to appear, perhaps part of a line, so the line stays away for a while again. */
static void
hide(void)
{
	progress_wipe();
	due = milliseconds_worked() + QUIET_MS;
}

void
progress_start(const char *tool)
{
	static const struct meter_watcher watcher = { show, hide };

	name = tool;
	if (isatty(STDERR_FILENO))
		meter_watch(&watcher);
}
