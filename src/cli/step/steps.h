/* What the three tools for steps share: from their command line to a step that is ready to run. */
#ifndef CLI_STEP_STEPS_H
#define CLI_STEP_STEPS_H

#include "cli/cli.h"
#include "step/branches.h"

/* The options that they share. */
extern const struct option step_options[];

struct step_request {
	unsigned most_bits;      /* unless it walks, it takes up to 2^most_bits points */
	const char *larger_tool; /* what to use for more, or NULL */
	bool walks;              /* it needs the word functions, and not the block function */
	bool rooted;             /* a walk must keep its least point */
	const char *condition, *target, *printed; /* C code, or NULL */
	bool hex;
};

/*
 * Compiles and loads the operands STEP and STATE..., with the step_options, and
 * runs the set-up. From then on, what the step prints goes to standard error, and if it crashes or
 * exits, that is an error of the tool's.
 */
struct stepper cli_load_step(struct operands operands, struct step_request request);

/* Builds that step again, to judge its branches. */
enum branch_verdict cli_judge_branches(const struct runner *runner, struct jumper *jumper);

/* Prints a point as -x asks. */
void cli_print_point(uint64_t point, bool hex);

/* Keeping a user's code from spoiling the tool's output, or ending the tool without a word. */

/* Moves the tool's output to another descriptor, and sends standard output to standard error. */
void supervise_output(void);

/* In a worker: what it prints from now on is lost, and it has nothing to read. */
void supervise_silence(void);

/* From now on an error or a fatal signal first ends the compiler and workers, and removes their
 * folder. */
void supervise_signals(void);

/* From now on a crash, or an exit() that is not the tool's, gives one message and status 1. */
void supervise_step(void);

/* Printing the states of a step as words, and the values of its expressions. Each ends a line. */

/* Prints the values of the states; or unless `as_values`, the point's number if it has one. */
void cli_print_state(const struct runner *runner, const uint64_t *state, bool as_values);

void cli_print_value(const struct value *value, bool hex);

#endif
