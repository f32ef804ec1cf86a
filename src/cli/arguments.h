/* The meaning of operands and of options' arguments. A bad one is an error of usage. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "base/numeral.h"
#include "base/random.h"
#include "cli/messages.h"

/* Lists the names in a table: gives that of a row, or NULL past the last. */
typedef const char *name_lister(size_t index);

struct operands {
	char **at;
	size_t count;
};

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
