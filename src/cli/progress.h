#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

/* If standard error is a terminal, shows the meter there after two seconds of work. */
void progress_start(const char *tool);

/* Clears the line, if it is shown. Safe in a signal handler. */
void progress_wipe(void);

#endif
