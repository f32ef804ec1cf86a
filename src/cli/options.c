/* getopt() cannot take options after operands, or -1 as an operand, on every system. */
#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/numeral.h"

struct shared_options shared_options;

static const struct {
	enum trait trait;
	struct option option;
} shared[] = {
	{ READS_MAPS,
	  { 'f', "FORMAT", "read this format, in place of the one detected; see succ(5)",
	    .value = &shared_options.from } },
	{ READS_MAPS,
	  { 'i', "BASE", "the labels of a foreign input start at 0 or 1",
	    .value = &shared_options.base } },
	{ READS_MAPS,
	  { 'n', "SIZE", "pad each map with fixed points to SIZE",
	    .value = &shared_options.size } },
	{ RUNS_STEP,
	  { 'C', "FILE", "compile this C file with the step; may be repeated",
	    .all = &shared_options.files } },
	{ RUNS_STEP,
	  { 'd', "CODE", "and then these declarations; may be repeated",
	    .all = &shared_options.declarations } },
	{ WRITES_STREAM,
	  { 't', "FORMAT", "write the text or the binary stream (default: text on a terminal)",
	    .value = &shared_options.to } },
};

/* The tool's own options, then the shared ones; NULL past the last. */
static const struct option *
option_at(size_t index)
{
	for (const struct option *own = cli.tool->options; own && own->letter; own++)
		if (index-- == 0)
			return own;
	for (size_t i = 0; i < COUNT_OF(shared); i++)
		if (cli.tool->traits & shared[i].trait && index-- == 0)
			return &shared[i].option;
	return NULL;
}

static _Noreturn void
answer_help(void)
{
	const struct tool *const tool = cli.tool;
	const struct option *option;

	for (const char *form = tool->usage; *form;) {
		const size_t length = strcspn(form, "\n");

		output_format(&cli.out, "%s %s %.*s\n", form == tool->usage ? "usage:" : "      ",
		              tool->name, (int)length, form);
		form += length + (form[length] == '\n');
	}
	output_format(&cli.out, "\n%s%s%s\n\n", tool->about,
	              tool->choices ? cli_names(tool->choices) : "", tool->choices ? "." : "");
	for (size_t i = 0; (option = option_at(i)); i++)
		output_format(&cli.out, "  -%c %-8s %s%s\n", option->letter,
		              option->argument ? option->argument : "", option->help,
		              option->choices ? cli_names(option->choices) : "");
	output_format(&cli.out,
	              "  -h, --help  print this help\n"
	              "  --version   print the version\n\n"
	              "See %s(1) and permtools(7).\n",
	              tool->name);
	exit(cli_finish());
}

static _Noreturn void
answer_long_option(const char *word)
{
	if (strcmp(word, "--help") == 0)
		answer_help();
	if (strcmp(word, "--version") != 0)
		cli_usage("unknown option %s; try --help", cli_quote(word).text);
	output_format(&cli.out, "%s (permtools) " VERSION "\n", cli.tool->name);
	exit(cli_finish());
}

static const struct option *
find_option(char letter)
{
	const char word[] = { '-', letter, '\0' };
	const struct option *option;

	if (letter == 'h')
		answer_help();
	for (size_t i = 0; (option = option_at(i)); i++)
		if (option->letter == letter)
			return option;
	cli_usage("unknown option %s; try --help", cli_quote(word).text);
}

static void
store(const struct option *option, const char *argument)
{
	struct repeated *const all = option->all;

	if (!argument)
		cli_usage("-%c needs %s after it", option->letter, option->argument);
	if (!all) {
		*option->value = argument;
		return;
	}
	all->at = memory_grow(all->at, all->count + 1, sizeof *all->at, &cli.report);
	cli_check(all->at != NULL);
	all->at[all->count++] = argument;
}

/* Takes a word of grouped options, and returns the last word that it used. */
static char **
take_options(char **word)
{
	for (const char *letter = *word + 1; *letter; letter++) {
		const struct option *const option = find_option(*letter);

		if (!option->argument) {
			*option->value = "";
			continue;
		}
		store(option, letter[1] ? letter + 1 : *++word);
		break;
	}
	return word;
}

static bool
is_option(const char *word)
{
	return word[0] == '-' && word[1] != '\0' &&
	       !(cli.tool->traits & SIGNED_OPERAND && is_digit(word[1]));
}

struct operands
options_parse(char **words)
{
	struct operands operands = { words, 0 };
	bool ended = false;

	for (char **word = operands.at; *word; word++) {
		if (ended || !is_option(*word))
			operands.at[operands.count++] = *word;
		else if (strcmp(*word, "--") == 0)
			ended = true;
		else if ((*word)[1] == '-')
			answer_long_option(*word);
		else
			word = take_options(word);
	}
	return operands;
}
