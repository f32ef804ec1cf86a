#include "cli/arguments.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "io/input.h"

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

	if (!numeral_parse(&numeral, text) || numeral.negative)
		cli_usage("%s is %s; it must be a whole number such as 123, 0x7b, 1e9 or 2^32",
		          name, cli_quote(text).text);
	if (numeral.huge || numeral.size > most)
		cli_usage("%s is %s; it must be at most %" PRIu64, name, cli_quote(text).text,
		          most);
	return numeral.size;
}

struct numeral
cli_exponent(const char *text, const char *name, const char *advice)
{
	struct numeral numeral;

	if (!numeral_parse(&numeral, text))
		cli_usage("%s is %s; it must be a whole number "
		          "such as 123, 0x7b, 1e18, 2^100 or -1%s",
		          name, cli_quote(text).text, advice);
	return numeral;
}

void
cli_seed(struct random *random, const char *text)
{
	const char *const at_hand = cli.report.file;
	struct input in;

	if (text) {
		random_seed(random, cli_number(text, "-s", UINT64_MAX));
		return;
	}
	input_open(&in, "/dev/urandom", &cli.report);
	if (input_need(&in, sizeof random->state) < sizeof random->state)
		cli_fail("it gave too few bytes; name a seed with -s");
	memcpy(random->state, in.at, sizeof random->state);
	input_close(&in);
	cli.report.file = at_hand;
}

const char *
cli_names(name_lister *names)
{
	static char text[MESSAGE_SIZE / 2];
	size_t used = 0;

	for (size_t i = 0; names(i) && used < sizeof text; i++)
		used += (size_t)snprintf(text + used, sizeof text - used, "%s%s", i ? ", " : "",
		                         names(i));
	return text;
}

size_t
cli_pick(const char *text, size_t length, const char *name, name_lister *names)
{
	for (size_t i = 0; names(i); i++)
		if (strlen(names(i)) == length && strncmp(text, names(i), length) == 0)
			return i;
	cli_usage("%s is %s; it must be one of %s", name, quote(text, length).text,
	          cli_names(names));
}

bool
cli_either(const char *text, const char *name, const char *first, const char *second)
{
	if (strcmp(text, first) != 0 && strcmp(text, second) != 0)
		cli_usage("%s is %s; it must be one of %s, %s", name, cli_quote(text).text, first,
		          second);
	return strcmp(text, second) == 0;
}

unsigned
cli_base(const char *text, const char *name)
{
	return cli_either(text, name, "0", "1");
}
