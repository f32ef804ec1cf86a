#include "cli/records.h"

void
cli_read_text(const char *path, void (*handle)(struct lexer *lexer))
{
	struct input in;

	input_open(&in, path, &cli.report);
	struct lexer *const lexer = lexer_open(&in, &stream_magic);

	handle(lexer);
	lexer_close(lexer);
	cli_check(!cli.report.failed);
	cli_print_notes();
	input_close(&in);
}

void
cli_each_text(struct operands files, void (*handle)(struct lexer *lexer))
{
	files = cli_files(files);
	for (size_t i = 0; i < files.count; i++)
		cli_read_text(files.at[i], handle);
}

static void (*handle_problem)(struct contest *contest);

static void
read_problems(struct lexer *lexer)
{
	struct contest contest = { .lexer = lexer };

	for (bool more = true; more; cli_check(contest_find_next(&contest, &more))) {
		handle_problem(&contest);
		cli_print_notes();
	}
}

void
cli_each_problem(struct operands files, void (*handle)(struct contest *contest))
{
	handle_problem = handle;
	cli_each_text(files, read_problems);
}
