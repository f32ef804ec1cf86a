#include "cli/step/steps.h"

#include <ctype.h>
#include <unistd.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/threads.h"
#include "cli/options.h"
#include "io/descriptor.h"
#include "step/cc/compile.h"
#include "step/cc/tmpdir.h"
#include "step/workers.h"
#include "text/span.h"

static struct repeated file_names, declarations, folders, macros;
static const char *setup, *language_name;

const struct option step_options[] = {
	{ 'C', "source", "FILE", "compile this C or C++ file with the step; may be repeated",
	  .all = &file_names },
	{ 'd', "declare", "CODE", "and then these declarations; may be repeated",
	  .all = &declarations },
	{ 's', "setup", "CODE", "run these statements once, before any step", .value = &setup },
	{ 'I', "include-dir", "FOLDER", "look for headers here too; may be repeated",
	  .all = &folders },
	{ 'D', "define", "MACRO", "define NAME, or NAME=VALUE; may be repeated", .all = &macros },
	{ 'L', "language", "LANGUAGE",
	  "the language, in place of what the files' suffixes show: c, c++",
	  .value = &language_name },
	{ 0 },
};

static struct space space;
static struct compiler compiler; /* it keeps the user's files, since a jump compiles them again */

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
		return 0;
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

/* The next ^ that is not in a comment, or NULL. */
static const char *
find_caret(const char *code)
{
	while ((code = strpbrk(code, "^/")) && *code == '/') {
		code = code[1] == '*'   ? strstr(code + 2, "*/")
		       : code[1] == '/' ? strchr(code, '\n')
		                        : code;
		if (!code)
			return NULL;
		code++;
	}
	return code;
}

/* -k takes 2^31 for a power, but in C it is 29. */
static void
refuse_power(const char *code)
{
	for (const char *caret = code; caret && (caret = find_caret(caret)); caret++) {
		const char *base = caret;
		const size_t digits = strspn(caret + 1, DIGITS);

		while (base > code && (isalnum((uint8_t)base[-1]) || strchr("_.", base[-1])))
			base--;
		const bool shifts =
			base - code >= 2 && base[-1] == base[-2] && strchr("<>", base[-1]);

		if ((strncmp(base, "2^", 2) == 0 || strncmp(base, "10^", 3) == 0) && !shifts &&
		    digits > 0 && !isalpha((uint8_t)caret[1 + digits]))
			cli_usage("in C, %s is no power but an exclusive or; write 2^31 as (1ull "
			          "<< 31), or if you mean that operator, put spaces around it",
			          quote(base, (size_t)(caret - base) + 1 + digits).text);
	}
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
	compiler = compiler_for((struct build){ glue, texts_of(folders), language }, &cli.report);
	cli_check(tmpdir_open(&cli.report) && compile(&compiler, show_diagnostics));
}

struct stepper
cli_load_step(struct operands operands, struct step_request request)
{
	const char *const step = cli_operand(&operands, "STEP");
	const char *const codes[] = { step, setup, request.condition, request.target,
		                      request.printed };
	struct stepper stepper;

	for (size_t i = 0; i < COUNT_OF(codes) + declarations.count; i++)
		refuse_power(i < COUNT_OF(codes) ? codes[i] : declarations.at[i - COUNT_OF(codes)]);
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
	                            .walks = request.walks,
	                            .rooted = request.rooted });
	supervise_step();
	if (request.walks)
		heap_open();
	cli_check(load_step(&stepper, &space, &compiler));
	stepper.last = last_point(&request);
	stepper.hex = request.hex;
	stepper.condition = request.condition;
	stepper.workers = request.walks ? 1 : threads_for(stepper.last + 1);
	tmpdir_close();
	const unsigned redeclared = stepper.set_up();

	if (redeclared > 0)
		cli_usage("-s declares a new variable, which hides the state %s; leave out its "
		          "type, to set the state",
		          state_quote(&space.states[redeclared - 1]).text);
	return stepper;
}

struct branch_job {
	const struct runner *runner;
	struct jumper *jumper;
	struct compiler compiler;
	enum branch_verdict verdict;
};

static bool
judge_branches(void *context, unsigned worker)
{
	struct branch_job *const job = context;
	struct stepper traced;

	(void)worker;
	supervise_silence();
	if (load_step(&traced, &space, &job->compiler) && traced.set_up() == 0)
		job->verdict = branches_judge(job->runner, job->jumper, &traced);
	return true;
}

/* A crash, such as a failed assertion, is a special case too. */
enum branch_verdict
cli_judge_branches(const struct runner *runner, struct jumper *jumper)
{
	struct branch_job job = { runner, jumper, compiler, BRANCHES_UNREPORTED };

	cli_check(tmpdir_open(&cli.report));
	if (compile_traced(&job.compiler, runner->stepper->by_clang) &&
	    !workers_run_copy(judge_branches, &job, sizeof job, &cli.report))
		job.verdict = BRANCHES_SPECIAL;
	tmpdir_close();
	cli_check(!cli.report.failed);
	return job.verdict;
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
