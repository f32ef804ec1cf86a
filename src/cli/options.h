#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/cli.h"

/* The arguments of the options that traits add; NULL if not given. */
extern struct shared_options {
	const char *from, *base, *size, *to;
	struct repeated files, declarations;
} shared_options;

/* Stores the options of cli.tool, and gathers the operands in `words`. Exits after help. */
struct operands options_parse(char **words);

#endif
