/* The meaning of operands and of options' arguments. */
#include <inttypes.h>
#include <string.h>

#include "base/numeral.h"
#include "cli/cli.h"

struct quote
cli_quote(const char *text)
{
	return quote(text, strlen(text));
}

const char *
cli_operand(struct operands *operands, const char *name)
{
	if (operands->count == 0)
		cli_usage("%s is missing; try --help", name);
	operands->count--;
	return *operands->at++;
}

const char *
cli_one_file(struct operands operands)
{
	if (operands.count > 1)
		cli_usage("%s is one file too many; try --help", cli_quote(operands.at[1]).text);
	return cli_files(operands).at[0];
}

struct operands
cli_files(struct operands operands)
{
	static char dash[] = "-";
	static char *standard_input[] = { dash };

	return operands.count > 0 ? operands : (struct operands){ standard_input, 1 };
}

void
cli_distinct(const char *path, const char *other)
{
	if (path && other && strcmp(path, "-") == 0 && strcmp(other, "-") == 0)
		cli_usage("two inputs would both be standard input; name a file for one");
}

uint64_t
cli_number(const char *text, const char *name, uint64_t most)
{
	struct numeral numeral;
	uint64_t value;

	if (!numeral_parse(&numeral, text))
		cli_usage("%s is %s; it must be a whole number such as 123, 0x7b, 1e9 or 2^32",
		          name, cli_quote(text).text);
	if (!numeral_value(&numeral, &value) || value > most)
		cli_usage("%s is %s; it must be at most %" PRIu64, name, cli_quote(text).text,
		          most);
	return value;
}

size_t
cli_choice(const char *text, const char *name, const char *choices)
{
	size_t index = 0;

	for (const char *choice = choices; *choice; index++) {
		const size_t length = strcspn(choice, ",");

		if (length == strlen(text) && strncmp(text, choice, length) == 0)
			return index;
		choice += length + strspn(choice + length, ", ");
	}
	cli_usage("%s is %s; it must be one of %s", name, cli_quote(text).text, choices);
}

unsigned
cli_base(const char *text, const char *name)
{
	return (unsigned)cli_choice(text, name, "0, 1");
}
