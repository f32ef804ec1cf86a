/* Learning a step runs it off its walk, where it may crash or never end, so a worker does that. */
#include "cli/step/steps.h"

#include <unistd.h>

#include "base/meter.h"
#include "cli/messages.h"
#include "linear/jump.h"
#include "linear/system.h"
#include "step/words.h"
#include "step/workers.h"

enum { PATIENCE_MILLISECONDS = 2000, LEARNING_SECONDS_MOST = 10 };

static struct stepper *watched;
static uint64_t due;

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

	if (meter_milliseconds(CLOCK_MONOTONIC) < due)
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
	due = meter_milliseconds(CLOCK_MONOTONIC) + PATIENCE_MILLISECONDS;
	stepper->on_progress = note_if_due;
}
