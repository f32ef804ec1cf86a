#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/cpu.h"
#include "base/machine.h"
#include "base/meter.h"
#include "base/threads.h"
#include "cli/progress.h"
#include "io/input.h"

static void
read_environment(void)
{
	const char *const cpu = getenv("PERMTOOLS_CPU");
	const char *const threads = getenv("PERMTOOLS_THREADS");

	cpu_allow_vectors(!cpu || strcmp(cpu, "portable") != 0);
	if (threads && *threads)
		threads_settings.most = (unsigned)min64(
			cli_number(threads, "PERMTOOLS_THREADS", UINT64_MAX), THREADS_MOST);
}

static bool
names_stream(const char *format)
{
	return format && (strcmp(format, "text") == 0 || strcmp(format, "binary") == 0);
}

struct operands
cli_start(const struct tool *tool, int argc, char **argv)
{
	struct operands operands;

	cli.name = tool->name;
	cli.traits = tool->traits;
	report_on_fatal(cli_exit_fatally);
	output_open(&cli.out, STDOUT_FILENO, &cli.report);
	input_tie(&cli.out);
	const enum request request = options_parse(tool, argv + (argc > 0), &operands);

	if (request == WANTS_HELP)
		help_print(tool);
	else if (request == WANTS_VERSION)
		output_format(&cli.out, "%s (permtools) " VERSION "\n", tool->name);
	if (request != WANTS_WORK)
		exit(cli_finish());
	cli.out.stream = tool->traits & WRITES_STREAM || names_stream(output_format_name);
	if (cli.report.failed)
		cli_exit_misused();
	read_environment();
	progress_start(tool->name);
	return operands;
}

int
cli_finish(void)
{
	meter_hide();
	cli_check(!cli.report.failed);
	cli_print_notes();
	output_close(&cli.out);
	cli.ending = true;
	return EXIT_SUCCESS;
}
