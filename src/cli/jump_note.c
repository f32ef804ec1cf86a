/* Learning a step runs it off its walk, where it may crash or never end, so a worker does that. */
#include "cli/jump_note.h"

#include <time.h>
#include <unistd.h>

#include "cli/messages.h"
#include "linear/effort.h"
#include "linear/jump.h"
#include "step/words.h"
#include "step/workers.h"

enum { PATIENCE_SECONDS = 2, LEARNING_SECONDS_MOST = 10 };

static struct stepper *watched;
static double due;

static double
seconds(void)
{
	struct timespec now = { 0 };

	(void)clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* It starts from wherever the walk is. The worker's memory is freed as it ends. */
static bool
looks_linear(void *report, unsigned worker)
{
	struct words words;

	(void)worker;
	(void)alarm(LEARNING_SECONDS_MOST);
	effort.walked = 0;
	words_measure(&words, watched, report);
	return words_open(&words) && jump_learn(&words.system, words.start, report);
}

static void
note_if_due(void)
{
	struct report ignored = { 0 };

	if (seconds() < due)
		return;
	watched->on_progress = NULL;
	if (!workers_run_copy(looks_linear, &ignored, 0, &ignored))
		return;
	report_note(&cli.report, 0, "the step looks linear, so -j may answer at once");
	cli_print_notes();
}

void
jump_note_arm(struct stepper *stepper)
{
	watched = stepper;
	due = seconds() + PATIENCE_SECONDS;
	stepper->on_progress = note_if_due;
}
