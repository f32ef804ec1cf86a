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
	const char *name;     /* the long one, which means the same in every tool */
	const char *argument; /* its name in the help; NULL if the option takes none */
	const char *help;
	const char **value;   /* gets the last argument given, or "" if it takes none */
	struct repeated *all; /* or, if set in its place, gets every argument */
	name_lister *choices; /* if set, the help ends in these; completion finds them after ": " */
	const char *joiner;   /* if set, it parts a list; repeating the option gets a note */
};

enum trait {
	WRITES_STREAM = 1,  /* adds -t text|binary */
	HANDLES_REPEAT = 2, /* so no note says that one was dropped */
	SIGNED_OPERAND = 4, /* -1 is an operand */
};

struct tool {
	const char *name;
	const char *usage; /* what follows the name; a line for each form */
	const char *about;
	name_lister *choices; /* if set, the values of its operand KIND */
	/* Its own, and those that it shares. Each list ends with a zeroed one, or is NULL. */
	const struct option *options, *shared;
	unsigned traits;
};

/* The argument of -t in a tool that writes maps, or NULL. */
extern const char *output_format_name;

/* Its options in the order of its help, and then NULL. */
const struct option *option_at(const struct tool *tool, size_t index);

enum request { WANTS_WORK, WANTS_HELP, WANTS_VERSION };

/*
 * Stores a tool's options, and gathers its operands at the start of `words`. A mistake is left in
 * the report, and the options after it are still stored.
 */
enum request options_parse(const struct tool *tool, char **words, struct operands *operands);

/* help.c */
void help_print(const struct tool *tool);

#endif
