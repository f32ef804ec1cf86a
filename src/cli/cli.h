/*
 * What every tool shares. A tool describes itself in a `struct tool`, calls cli_start(), does its
 * work, and returns cli_finish(). Functions here do not return after an error: they print and exit.
 */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "cli/options.h"

/* Reads the options and the environment, answers --help and --version, and opens the output. */
struct operands cli_start(const struct tool *tool, int argc, char **argv);

/* Closes the output, which sends a stream's last byte. Returns the exit status. */
int cli_finish(void);

#endif
