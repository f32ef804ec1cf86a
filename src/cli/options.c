/* getopt() cannot take options after operands, or -1 as an operand, on every system. */
#include "cli/options.h"

#include <string.h>

#include "base/machine.h"
#include "base/memory.h"
#include "format/format.h"

struct shared_options shared_options;

static const struct {
	enum trait trait;
	struct option option;
} shared[] = {
	{ READS_MAPS,
	  { 'f', "FORMAT", "read this format of succ(5), in place of the one detected: ",
	    .choices = format_readable, .value = &shared_options.from } },
	{ READS_MAPS,
	  { 'i', "BASE", "the labels of a foreign input start at 0 or 1",
	    .value = &shared_options.base } },
	{ READS_MAPS,
	  { 'n', "SIZE", "pad each map with fixed points to SIZE",
	    .value = &shared_options.size } },
	{ RUNS_STEP,
	  { 'C', "FILE", "compile this C or C++ file with the step; may be repeated",
	    .all = &shared_options.files } },
	{ RUNS_STEP,
	  { 'd', "CODE", "and then these declarations; may be repeated",
	    .all = &shared_options.declarations } },
	{ RUNS_STEP,
	  { 's', "CODE", "run these statements once, before any step",
	    .value = &shared_options.setup } },
	{ RUNS_STEP,
	  { 'I', "FOLDER", "look for headers here too; may be repeated",
	    .all = &shared_options.folders } },
	{ RUNS_STEP,
	  { 'D', "MACRO", "define NAME, or NAME=VALUE; may be repeated",
	    .all = &shared_options.macros } },
	{ RUNS_STEP,
	  { 'L', "LANGUAGE", "c or c++ (default: by the files' suffixes)",
	    .value = &shared_options.language } },
	{ WRITES_STREAM,
	  { 't', "FORMAT",
	    "the form of the stream, by default text only on a terminal: text, binary",
	    .value = &shared_options.to } },
};

/* The tool's own options, then the shared ones; NULL past the last. */
static const struct option *
option_at(const struct tool *tool, size_t index)
{
	for (const struct option *own = tool->options; own && own->letter; own++)
		if (index-- == 0)
			return own;
	for (size_t i = 0; i < COUNT_OF(shared); i++)
		if (tool->traits & shared[i].trait && index-- == 0)
			return &shared[i].option;
	return NULL;
}

static void
print_help(const struct tool *tool)
{
	const struct option *option;

	for (const char *form = tool->usage; *form;) {
		const size_t length = strcspn(form, "\n");

		output_format(&cli.out, "%s %s %.*s\n", form == tool->usage ? "usage:" : "      ",
		              tool->name, (int)length, form);
		form += length + (form[length] == '\n');
	}
	output_format(&cli.out, "\n%s%s%s\n\n", tool->about,
	              tool->choices ? cli_names(tool->choices) : "", tool->choices ? "." : "");
	for (size_t i = 0; (option = option_at(tool, i)); i++)
		output_format(&cli.out, "  -%c %-8s %s%s\n", option->letter,
		              option->argument ? option->argument : "", option->help,
		              option->choices ? cli_names(option->choices) : "");
	output_format(&cli.out,
	              "  -h, --help  print this help\n"
	              "  --version   print the version\n\n"
	              "See %s(1) and permtools(7).\n",
	              tool->name);
}

static void
answer_long_option(const struct tool *tool, const char *word)
{
	if (strcmp(word, "--help") == 0)
		print_help(tool);
	else if (strcmp(word, "--version") == 0)
		output_format(&cli.out, "%s (permtools) " VERSION "\n", tool->name);
	else
		cli_usage("unknown option %s; try --help", cli_quote(word).text);
}

static const struct option *
find_option(const struct tool *tool, char letter)
{
	const char word[] = { '-', letter, '\0' };
	const struct option *option;

	for (size_t i = 0; (option = option_at(tool, i)); i++)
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
		if (option->joiner && *option->value)
			report_note(&cli.report, 0,
			            "only the last -%c counts; for both, write -%c %s%s%s",
			            option->letter, option->letter, *option->value, option->joiner,
			            argument);
		*option->value = argument;
		return;
	}
	memory_extend(&all->at, all->count + 1);
	all->at[all->count++] = argument;
}

/* Takes a word of grouped options, and returns the last word that it used, or NULL at -h. */
static char **
take_options(const struct tool *tool, char **word)
{
	for (const char *letter = *word + 1; *letter; letter++) {
		if (*letter == 'h')
			return NULL;
		const struct option *const option = find_option(tool, *letter);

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
is_option(const struct tool *tool, const char *word)
{
	return word[0] == '-' && word[1] != '\0' &&
	       !(tool->traits & SIGNED_OPERAND && is_digit(word[1]));
}

bool
options_parse(const struct tool *tool, char **words, struct operands *operands)
{
	bool ended = false;

	*operands = (struct operands){ words, 0 };
	for (char **word = words; *word; word++) {
		if (ended || !is_option(tool, *word)) {
			words[operands->count++] = *word;
		} else if (strcmp(*word, "--") == 0) {
			ended = true;
		} else if ((*word)[1] == '-' || !(word = take_options(tool, word))) {
			answer_long_option(tool, word ? *word : "--help");
			return false;
		}
	}
	return true;
}
