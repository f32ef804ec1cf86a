/* What the three tools for steps share: from their command line to a step that is ready to run. */
#ifndef CLI_STEPS_H
#define CLI_STEPS_H

#include "cli/cli.h"
#include "step/stepper.h"

/* The options that RUNS_STEP adds, for a tool's usage. */
#define STEP_USAGE "[-C FILE]... [-d CODE]... [-s CODE] [-I FOLDER]... [-D MACRO]... [-L LANGUAGE] "

struct step_request {
	unsigned most_bits;      /* unless it walks, it takes up to 2^most_bits points */
	const char *larger_tool; /* what to use for more, or NULL */
	bool walks;              /* it needs the walk function, and not the block function */
	const char *condition, *target, *printed; /* C code, or NULL */
	bool hex;
};

/*
 * Compiles and loads the operands STEP and STATE..., with the options of a tool that RUNS_STEP, and
 * runs the set-up. From then on, what the step prints goes to standard error, and if it crashes or
 * exits, that is an error of the tool's.
 */
struct stepper cli_load_step(struct operands operands, struct step_request request);

/* Prints a point as -x asks. */
void cli_print_point(uint64_t point, bool hex);

#endif
