/*
 * What every tool shares. A tool describes itself in a `struct tool`, calls cli_start(), does its
 * work, and returns cli_finish(). Functions here do not return after an error: they print and exit.
 */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "base/numeral.h"
#include "base/random.h"
#include "io/output.h"

enum { EXIT_USAGE = 2 };

/* Lists the names in a table: gives that of a row, or NULL past the last. */
typedef const char *name_lister(size_t index);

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
};

enum trait {
	READS_MAPS = 1,     /* adds -f, -i and -n */
	WRITES_STREAM = 2,  /* adds -t text|binary */
	HANDLES_REPEAT = 4, /* so no note says that one was dropped */
	SIGNED_OPERAND = 8, /* -1 is an operand */
	RUNS_STEP = 16,     /* adds -C and -d */
};

struct tool {
	const char *name;
	const char *usage; /* what follows the name; a line for each form */
	const char *about;
	name_lister *choices;         /* if set, `about` ends in these */
	const struct option *options; /* ends with a zeroed one; may be NULL */
	unsigned traits;
};

struct operands {
	char **at;
	size_t count;
};

extern struct cli {
	const struct tool *tool;
	struct report report;
	struct output out; /* standard output */
	bool ending;       /* the tool has begun to exit */
} cli;

/* Reads the options and the environment, answers --help and --version, and opens the output. */
struct operands cli_start(const struct tool *tool, int argc, char **argv);

/* Closes the output, which sends a stream's last byte. Returns the exit status. */
int cli_finish(void);

/* Prints the report's error and exits 1. */
_Noreturn void cli_exit_failed(void);

/* The same for an error that proved to be one of usage, so that it exits 2. */
_Noreturn void cli_exit_misused(void);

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

/* Takes the first operand; `name` is what the usage calls it. */
const char *cli_operand(struct operands *operands, const char *name);

/* The one file that the operands name, or "-" if they name none. */
const char *cli_one_file(struct operands operands);

/* The operands, or "-" alone if there are none. */
struct operands cli_files(struct operands operands);

/* Refuses to read standard input for two purposes. Either path may be NULL. */
void cli_distinct(const char *path, const char *other);

/* The value of a numeral from the command line. */
uint64_t cli_number(const char *text, const char *name, uint64_t most);

/* A number of any size and sign. `advice` ends the error if the text is none. */
struct numeral cli_exponent(const char *text, const char *name, const char *advice);

/* Seeds a generator with the argument of -s, or for NULL, with the system's entropy. */
void cli_seed(struct random *random, const char *text);

/* The names, between commas. The next call overwrites them. */
const char *cli_names(name_lister *names);

/* The index of the name that the first `length` bytes of `text` are. */
size_t cli_pick(const char *text, size_t length, const char *name, name_lister *names);

/* Whether `text` is the second of two words, and not the first. */
bool cli_either(const char *text, const char *name, const char *first, const char *second);

/* 0 or 1. */
unsigned cli_base(const char *text, const char *name);

/* A word of the command line, quoted for a message. */
struct quote cli_quote(const char *text);

#endif
