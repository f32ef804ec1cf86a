#include "cli/step/steps.h"

#include <unistd.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/threads.h"
#include "cli/options.h"
#include "io/descriptor.h"
#include "step/cc/compile.h"
#include "step/cc/tmpdir.h"

static struct repeated file_names, declarations, folders, macros;
static const char *setup, *language_name;

const struct option step_options[] = {
	{ 'C', "FILE", "compile this C or C++ file with the step; may be repeated",
	  .all = &file_names },
	{ 'd', "CODE", "and then these declarations; may be repeated", .all = &declarations },
	{ 's', "CODE", "run these statements once, before any step", .value = &setup },
	{ 'I', "FOLDER", "look for headers here too; may be repeated", .all = &folders },
	{ 'D', "MACRO", "define NAME, or NAME=VALUE; may be repeated", .all = &macros },
	{ 'L', "LANGUAGE", "c or c++ (default: by the files' suffixes)", .value = &language_name },
	{ 0 },
};

static struct space space;

static void
read_states(struct operands operands)
{
	if (operands.count == 0)
		cli_usage("STATE is missing; try --help");
	if (operands.count > STATES_MOST)
		cli_usage("there are more than %d states", STATES_MOST);
	for (; space.count < operands.count; space.count++) {
		const char *const text = operands.at[space.count];
		const char *const flaw = state_parse(&space.states[space.count], text);

		if (flaw)
			cli_usage("the state %s %s", cli_quote(text).text, flaw);
	}
}

static uint64_t
last_point(const struct step_request *request)
{
	uint64_t last;

	if (request->walks)
		return space_last(&space, &last) ? last : UINT64_MAX;
	if (space_last(&space, &last) && last <= UINT64_MAX >> (64 - request->most_bits))
		return last;
	cli_usage(
		"the states make more than 2^%u points; narrow one, as in 'x:20' or 'x%%1000'%s%s",
		request->most_bits, request->larger_tool ? ", or use " : "",
		request->larger_tool ? request->larger_tool : "");
}

static void
show_diagnostics(const char *text, size_t size)
{
	(void)descriptor_write(STDERR_FILENO, text, size);
}

static enum language
chosen_language(void)
{
	const char *const named = language_name;

	if (named && strcmp(named, "c") != 0 && strcmp(named, "c++") != 0)
		cli_usage("-L takes c or c++, not %s", cli_quote(named).text);
	for (size_t i = 0; !named && i < file_names.count; i++)
		if (compile_language_of(file_names.at[i]) == LANGUAGE_CXX)
			return LANGUAGE_CXX;
	return named && strcmp(named, "c++") == 0 ? LANGUAGE_CXX : LANGUAGE_C;
}

static struct texts
texts_of(struct repeated option)
{
	return (struct texts){ option.at, option.count };
}

static void
compile_step(struct glue glue)
{
	const enum language language = chosen_language();
	const struct repeated *const names = &file_names;
	struct glue_file *const files = memory_get(names->count, sizeof *files);

	for (size_t i = 0; i < names->count; i++)
		compile_take_file(&files[i], names->at[i], &cli.report);
	glue.files = files;
	glue.file_count = names->count;
	glue.declarations = texts_of(declarations);
	glue.macros = texts_of(macros);
	cli_check(tmpdir_open(&cli.report));
	cli_check(compile(&(struct build){ glue, texts_of(folders), language }, show_diagnostics,
	                  &cli.report));
	for (size_t i = 0; i < names->count; i++)
		compile_free_file(&files[i]);
	memory_free(files);
}

struct stepper
cli_load_step(struct operands operands, struct step_request request)
{
	const char *const step = cli_operand(&operands, "STEP");
	struct stepper stepper;

	read_states(operands);
	(void)last_point(&request);
	supervise_output();
	supervise_signals();
	compile_step((struct glue){ .step = step,
	                            .setup = setup,
	                            .condition = request.condition,
	                            .target = request.target,
	                            .printed = request.printed,
	                            .space = &space,
	                            .walks = request.walks });
	supervise_step();
	cli_check(load_step(&stepper, &space, COMPILED, &cli.report));
	stepper.last = last_point(&request);
	stepper.hex = request.hex;
	stepper.condition = request.condition;
	stepper.workers = request.walks ? 1 : threads_for(stepper.last + 1);
	tmpdir_close();
	stepper.set_up();
	return stepper;
}

void
cli_print_point(uint64_t point, bool hex)
{
	if (!hex) {
		output_number(&cli.out, point);
		return;
	}
	output_text(&cli.out, "0x");
	for (unsigned digit = highest_one(point | 1) / 4 + 1; digit-- > 0;)
		output_byte(&cli.out, (uint8_t) "0123456789abcdef"[point >> 4 * digit & 15]);
}
