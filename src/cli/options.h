/* How a tool describes itself, and the parser of its options. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/arguments.h"

/* The arguments of an option that may be given many times, in order. */
struct repeated {
	const char **at;
	size_t count;
};

struct option {
	char letter;
	const char *argument; /* its name in the help; NULL if the option takes none */
	const char *help;
	const char **value;   /* gets the last argument given, or "" if it takes none */
	struct repeated *all; /* or, if set in its place, gets every argument */
	name_lister *choices; /* if set, the help ends in these */
	const char *joiner;   /* if set, it parts a list; repeating the option gets a note */
};

enum trait {
	READS_MAPS = 1,     /* adds -f, -i and -n */
	WRITES_STREAM = 2,  /* adds -t text|binary */
	HANDLES_REPEAT = 4, /* so no note says that one was dropped */
	SIGNED_OPERAND = 8, /* -1 is an operand */
	RUNS_STEP = 16,     /* adds -C, -d, -s, -I, -D and -L */
};

struct tool {
	const char *name;
	const char *usage; /* what follows the name; a line for each form */
	const char *about;
	name_lister *choices;         /* if set, `about` ends in these */
	const struct option *options; /* ends with a zeroed one; may be NULL */
	unsigned traits;
};

/* The arguments of the options that traits add; NULL if not given. */
extern struct shared_options {
	const char *from, *base, *size, *to, *setup, *language;
	struct repeated files, declarations, folders, macros;
} shared_options;

/*
 * Stores a tool's options, and gathers its operands at the start of `words`. Returns false if it
 * has printed the help or the version instead, so that the tool has no more to do.
 */
bool options_parse(const struct tool *tool, char **words, struct operands *operands);

#endif
