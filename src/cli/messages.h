/* Errors and notes on standard error, and every exit that is not a success. */
#ifndef CLI_MESSAGES_H
#define CLI_MESSAGES_H

#include "io/output.h"

enum { EXIT_USAGE = 2 };

extern struct cli {
	const char *name; /* the tool's */
	unsigned traits;  /* its traits, from options.h */
	struct report report;
	struct output out;            /* standard output */
	bool reads_pipe;              /* the maps at hand come through one */
	bool ending;                  /* the tool has begun to exit */
	void (*before_failing)(void); /* if set, it removes what the tool must not leave behind */
} cli;

/* Prints the report's error and exits 1. */
_Noreturn void cli_exit_failed(void);

/* The same for an error that proved to be one of usage, so that it exits 2. */
_Noreturn void cli_exit_misused(void);

/* For report_on_fatal(). */
_Noreturn void cli_exit_fatally(const char *file, const char *text);

/* Exits 1 with an error of the tool's own about the file at hand. */
#define cli_fail(...) (report_error(&cli.report, 0, __VA_ARGS__), cli_exit_failed())

static inline void
cli_check(bool succeeded)
{
	if (!succeeded)
		cli_exit_failed();
}

/* Prints an error of usage and exits 2. */
_Noreturn void cli_usage(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints the report's notes, and forgets them. */
void cli_print_notes(void);

#endif
