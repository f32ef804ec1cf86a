#include "cli/messages.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/meter.h"
#include "io/descriptor.h"
#include "record/failure.h"

enum { FILE_NAME_MOST = 1024 };

struct cli cli;

/* One write, so that stages do not mix their lines; one line, whatever a file is called. */
static void
print_message(const struct message *message, const char *label)
{
	char line[FILE_NAME_MOST + 2 * MESSAGE_SIZE], number[24] = "";

	if (message->file && message->line)
		(void)snprintf(number, sizeof number, ":%" PRIu64, message->line);
	(void)snprintf(line, sizeof line, "%s: %.*s%s%s%s%s", cli.name, FILE_NAME_MOST,
	               message->file ? message->file : "", number, message->file ? ": " : "", label,
	               message->text);
	const size_t length = strlen(line);

	for (size_t i = 0; i < length; i++)
		if ((uint8_t)line[i] < ' ' || line[i] == '\x7f')
			line[i] = '?';
	line[length] = '\n';
	meter_hide();
	(void)descriptor_write(STDERR_FILENO, line, length + 1);
}

void
cli_print_notes(void)
{
	for (size_t i = 0; i < cli.report.note_count; i++)
		print_message(&cli.report.notes[i], "note: ");
	cli.report.note_count = 0;
}

/* A stage between two pipes leaves the failure of an earlier one for the last stage to name. */
static bool
only_passes_failure_on(void)
{
	return cli.report.failed_stage[0] && cli.out.stream && descriptor_is_pipe(cli.out.fd) &&
	       cli.reads_pipe;
}

/* The message goes first, so that the cause is shown before the last stage names its effect. */
static _Noreturn void
exit_with_error(int status)
{
	const char *const stage = cli.report.failed_stage;

	if (!only_passes_failure_on())
		print_message(&cli.report.error, "");
	output_abandon(&cli.out, failure_mark(stage[0] ? stage : cli.name).text);
	cli.ending = true;
	if (cli.before_failing)
		cli.before_failing();
	exit(status);
}

void
cli_exit_failed(void)
{
	exit_with_error(EXIT_FAILURE);
}

void
cli_exit_misused(void)
{
	exit_with_error(EXIT_USAGE);
}

void
cli_exit_fatally(const char *file, const char *text)
{
	if (file)
		cli.report.file = file;
	cli_fail("%s", text);
}

void
cli_usage(const char *format, ...)
{
	struct message message = { 0 };
	va_list arguments;

	va_start(arguments, format);
	(void)vsnprintf(message.text, sizeof message.text, format, arguments);
	va_end(arguments);
	cli.report.error = message;
	exit_with_error(EXIT_USAGE);
}
