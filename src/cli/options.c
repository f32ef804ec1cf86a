/* getopt() cannot take options after operands, or -1 as an operand, on every system. */
#include "cli/options.h"

#include <string.h>

#include "base/memory.h"

const char *output_format_name;

static const struct option stream_options[] = {
	{ 't', "to", "FORMAT",
	  "the form of the stream, by default binary, or text on a terminal: text, binary",
	  .value = &output_format_name },
	{ 0 },
};

const struct option *
option_at(const struct tool *tool, size_t index)
{
	enum { LISTS = 3 };
	const struct option *const lists[LISTS] = { tool->options, tool->shared,
		                                    tool->traits & WRITES_STREAM ? stream_options
		                                                                 : NULL };

	for (size_t i = 0; i < LISTS; i++)
		for (const struct option *option = lists[i]; option && option->letter; option++)
			if (index-- == 0)
				return option;
	return NULL;
}

static const struct option *
find_option(const struct tool *tool, char letter)
{
	const struct option *option;

	for (size_t i = 0; (option = option_at(tool, i)) && option->letter != letter; i++)
		continue;
	return option;
}

/* `written` is the option as the user wrote it. */
static void
store(const struct option *option, const char *written, const char *argument)
{
	struct repeated *const all = option->all;

	if (!argument) {
		report_error(&cli.report, 0, "%s needs %s after it", written, option->argument);
	} else if (!all) {
		if (option->joiner && *option->value)
			report_note(&cli.report, 0,
			            "only the last %s counts; for both, write %s %s%s%s", written,
			            written, *option->value, option->joiner, argument);
		*option->value = argument;
	} else {
		memory_extend(&all->at, all->count + 1);
		all->at[all->count++] = argument;
	}
}

/* For a word that is none of the tool's own options. */
static enum request
other_request(const char *word)
{
	if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
		return WANTS_HELP;
	if (strcmp(word, "--version") == 0)
		return WANTS_VERSION;
	report_error(&cli.report, 0, "unknown option %s; try --help", cli_quote(word).text);
	return WANTS_WORK;
}

/* Takes a word of grouped letters, and moves to any argument after it. */
static enum request
take_letters(const struct tool *tool, char ***word)
{
	for (const char *letter = **word + 1; *letter; letter++) {
		const struct option *const option = find_option(tool, *letter);
		const char written[] = { '-', *letter, '\0' };

		if (!option)
			return other_request(written);
		if (option->argument) {
			store(option, written,
			      letter[1]    ? letter + 1
			      : (*word)[1] ? *++*word
			                   : NULL);
			break;
		}
		*option->value = "";
	}
	return WANTS_WORK;
}

/* The option that has this long name, or else the only one whose name starts so. */
static const struct option *
find_name(const struct tool *tool, const char *name)
{
	const struct option *option, *started = NULL;
	size_t count = 0;

	for (size_t i = 0; (option = option_at(tool, i)); i++) {
		if (strcmp(option->name, name) == 0)
			return option;
		if (strncmp(option->name, name, strlen(name)) == 0 && count++ == 0)
			started = option;
	}
	return count == 1 ? started : NULL;
}

/* Takes --name, --name=ARGUMENT or --name ARGUMENT. */
static enum request
take_name(const struct tool *tool, char ***word)
{
	char *const written = **word, *const equals = strchr(written, '=');

	if (equals)
		*equals = '\0';
	const struct option *const option = find_name(tool, written + 2);

	if (!option)
		return other_request(written);
	if (option->argument)
		store(option, written, equals ? equals + 1 : (*word)[1] ? *++*word : NULL);
	else if (equals)
		report_error(&cli.report, 0, "%s takes no argument", written);
	else
		*option->value = "";
	return WANTS_WORK;
}

static bool
is_option(const struct tool *tool, const char *word)
{
	return word[0] == '-' && word[1] != '\0' &&
	       !(tool->traits & SIGNED_OPERAND && is_digit(word[1]));
}

enum request
options_parse(const struct tool *tool, char **words, struct operands *operands)
{
	bool ended = false;

	*operands = (struct operands){ words, 0 };
	for (char **word = words; *word; word++) {
		enum request request = WANTS_WORK;

		if (ended || !is_option(tool, *word))
			words[operands->count++] = *word;
		else if (strcmp(*word, "--") == 0)
			ended = true;
		else
			request = (*word)[1] == '-' ? take_name(tool, &word)
			                            : take_letters(tool, &word);
		if (request != WANTS_WORK && !cli.report.failed)
			return request;
	}
	return WANTS_WORK;
}
