/* Keeping a user's code from spoiling the tool's output, or ending the tool without a word. */
#ifndef CLI_SUPERVISE_H
#define CLI_SUPERVISE_H

/* Moves the tool's output to another descriptor, and sends standard output to standard error. */
void supervise_output(void);

/* From now on a fatal signal first ends the compiler and workers, and removes their folder. */
void supervise_signals(void);

/* From now on a crash, or an exit() that is not the tool's, gives one message and status 1. */
void supervise_step(void);

#endif
