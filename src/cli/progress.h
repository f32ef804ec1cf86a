#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

/* If standard error is a terminal, shows the meter there once the tool has worked for two seconds.
 */
void progress_start(const char *tool);

#endif
