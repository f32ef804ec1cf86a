/* getopt() cannot take options after operands, or -1 as an operand, on every system. */
#include "cli/options.h"

#include <string.h>

#include "base/machine.h"
#include "base/memory.h"

const char *output_format_name;

static const struct option stream_options[] = {
	{ 't', "FORMAT", "the form of the stream, by default text only on a terminal: text, binary",
	  .value = &output_format_name },
	{ 0 },
};

/* NULL past the last. */
static const struct option *
option_at(const struct tool *tool, size_t index)
{
	const struct option *const lists[] = { tool->options, tool->shared,
		                               tool->traits & WRITES_STREAM ? stream_options
		                                                            : NULL };

	for (size_t i = 0; i < COUNT_OF(lists); i++)
		for (const struct option *option = lists[i]; option && option->letter; option++)
			if (index-- == 0)
				return option;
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

/* Whether the word asks for the help or the version, which it then prints. */
static bool
answer_question(const struct tool *tool, const char *word)
{
	const bool help = strcmp(word, "--help") == 0;

	if (!help && strcmp(word, "--version") != 0)
		report_error(&cli.report, 0, "unknown option %s; try --help", cli_quote(word).text);
	if (cli.report.failed)
		return false;
	if (help)
		print_help(tool);
	else
		output_format(&cli.out, "%s (permtools) " VERSION "\n", tool->name);
	return true;
}

static const struct option *
find_option(const struct tool *tool, char letter)
{
	const struct option *option;

	for (size_t i = 0; (option = option_at(tool, i)) && option->letter != letter; i++)
		continue;
	return option;
}

static void
store(const struct option *option, const char *argument)
{
	struct repeated *const all = option->all;

	if (!argument) {
		report_error(&cli.report, 0, "-%c needs %s after it", option->letter,
		             option->argument);
	} else if (!all) {
		if (option->joiner && *option->value)
			report_note(&cli.report, 0,
			            "only the last -%c counts; for both, write -%c %s%s%s",
			            option->letter, option->letter, *option->value, option->joiner,
			            argument);
		*option->value = argument;
	} else {
		memory_extend(&all->at, all->count + 1);
		all->at[all->count++] = argument;
	}
}

/* Takes a word of grouped options, and moves to any argument after it. False after help. */
static bool
take_options(const struct tool *tool, char ***word)
{
	for (const char *letter = **word + 1; *letter; letter++) {
		const struct option *const option = find_option(tool, *letter);
		const char name[] = { '-', *letter, '\0' };

		if (!option)
			return !answer_question(tool, *letter == 'h' ? "--help" : name);
		if (option->argument) {
			store(option, letter[1] ? letter + 1 : (*word)[1] ? *++*word : NULL);
			break;
		}
		*option->value = "";
	}
	return true;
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
		} else if ((*word)[1] == '-' ? answer_question(tool, *word)
		                             : !take_options(tool, &word)) {
			return false;
		}
	}
	return true;
}
