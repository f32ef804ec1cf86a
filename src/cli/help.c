/* The text of --help. The scripts in completion/ read it too. */
#include <stdio.h>

#include "base/machine.h"
#include "cli/options.h"

enum { WIDTH = 80, OPTION_WIDTH = 26, TEXT_SIZE = 1024 };

/* The suite's own words. The help explains each one that it uses. */
static const struct {
	const char *word, *meaning;
} glossary[] = {
	{ "map", "A map sends each of its points to one point, the successor." },
	{ "record", "A record is one map in a file or a pipe, which may hold many." },
	{ "repeat ",
	  "A repeat is how many times a map is meant to be applied, such as a frog's jumps." },
	{ "stream",
	  "The stream is the format in which the tools pass maps on; permfmt prints it." },
	{ "tail", "A tail is the steps that a point takes to reach a cycle." },
	{ "orbit ", "The orbit of a point is all that it leads to." },
	{ "image", "The image is the points that are some point's successor." },
	{ "basin", "A cycle's basin is the points that end on it." },
	{ "upstream ", "A point's upstream is itself and all the points that lead to it." },
	{ "inherit", "To inherit is to take the nearest cell above that is not empty." },
	{ "levels", "Levels are a column for each depth; left and right are nested-set numbers." },
	{ "root", "A root is the top of a tree, or the least point of a cycle." },
	{ "rung", "A rung joins two neighbouring lines of a ladder." },
	{ "STATE", "A STATE is a variable that the step updates, as x, x:BITS or x%MODULUS." },
};

static struct help {
	size_t column;
	bool uses[COUNT_OF(glossary)];
} help;

/* A word that ends in a space there must end here too, so that `repeated` does not count. */
static void
look_up(const char *word, size_t length)
{
	for (size_t i = 0; i < COUNT_OF(glossary); i++) {
		const size_t size = strcspn(glossary[i].word, " ");

		help.uses[i] |=
			length >= size && strncmp(word, glossary[i].word, size) == 0 &&
			(!glossary[i].word[size] || length == size || strchr(",.;", word[size]));
	}
}

/* Prints up to a line end, in lines that start at `indent`. */
static void
print_wrapped(const char *text, size_t indent)
{
	for (size_t length; *text && *text != '\n'; text += length + (text[length] == ' ')) {
		length = strcspn(text, " \n");
		look_up(text, length);
		if (help.column + 1 + length > WIDTH) {
			output_byte(&cli.out, '\n');
			help.column = 0;
		}
		const size_t gap = help.column < indent ? indent - help.column : help.column > 0;

		output_format(&cli.out, "%*s%.*s", (int)gap, "", (int)length, text);
		help.column += gap + length;
	}
}

static void
end_line(void)
{
	output_byte(&cli.out, '\n');
	help.column = 0;
}

static void
print_option(const struct option *option)
{
	char text[TEXT_SIZE];

	help.column = (size_t)snprintf(
		text, sizeof text, "  %c%c%c --%s%s%s", option->letter ? '-' : ' ',
		option->letter ? option->letter : ' ', option->letter ? ',' : ' ', option->name,
		option->argument ? "=" : "", option->argument ? option->argument : "");
	output_text(&cli.out, text);
	if (help.column + 2 > OPTION_WIDTH)
		end_line();
	print_wrapped(option->help, OPTION_WIDTH);
	print_wrapped(option->choices ? cli_names(option->choices) : "", OPTION_WIDTH);
	end_line();
}

void
help_print(const struct tool *tool)
{
	const struct option *option;

	for (const char *form = tool->usage; form;
	     form = strchr(form, '\n') ? strchr(form, '\n') + 1 : NULL) {
		output_format(&cli.out, "%s %s", form == tool->usage ? "usage:" : "      ",
		              tool->name);
		help.column = strlen("usage: ") + strlen(tool->name);
		print_wrapped(form, help.column + 1);
		end_line();
	}
	end_line();
	print_wrapped(tool->about, 0);
	end_line();
	if (tool->choices)
		output_format(&cli.out, "KIND is one of: %s\n", cli_names(tool->choices));
	end_line();
	for (size_t i = 0; (option = option_at(tool, i)); i++)
		print_option(option);
	print_option(&(struct option){ 'h', "help", .help = "print this help" });
	print_option(&(struct option){ .name = "version", .help = "print the version" });
	end_line();
	const struct help body = help;

	for (size_t i = 0; i < COUNT_OF(glossary); i++) {
		if (body.uses[i]) {
			print_wrapped(glossary[i].meaning, 0);
			end_line();
		}
	}
	output_format(&cli.out, "See %s(1) and permtools(7).\n", tool->name);
}
