#include "step/cc/compile.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/machine.h"
#include "base/memory.h"
#include "io/input.h"
#include "step/cc/tmpdir.h"

/*
 * Code may need a standard header that it does not include, or define some of its names otherwise.
 * So these are tried in order, and the first gives the files nothing.
 */
static const struct reading readings[] = {
	{ SUPPLY_INTEGERS, false },
	{ SUPPLY_INTEGERS | SUPPLY_BOOL, false },
	{ SUPPLY_INTEGERS | SUPPLY_FILES, false },
	{ SUPPLY_INTEGERS | SUPPLY_BOOL | SUPPLY_FILES, false },
	{ SUPPLY_INTEGERS | SUPPLY_NO_64, false },
	{ SUPPLY_INTEGERS | SUPPLY_NO_64 | SUPPLY_BOOL | SUPPLY_FILES, false },
	{ 0, false },
	{ SUPPLY_BOOL | SUPPLY_FILES, false },
	{ SUPPLY_INTEGERS | SUPPLY_FILES, true },
};

/* Not every compiler has these. Each set is tried only if the compiler refuses the one before. */
#define TRAPS "-fsanitize=shift-exponent,integer-divide-by-zero -fsanitize-undefined-trap-on-error"
static const char *const extras[] = { ("-march=native " TRAPS), TRAPS, "" };

struct compilation {
	struct compiler compiler;
	char *log; /* of the success, or the shortest of a failure, which is likeliest to be apt */
};

static bool
lacks_header(const char *log)
{
	return strstr(log, ": No such file") || strstr(log, "' file not found");
}

static bool
try_readings(struct compilation *job)
{
	memory_free(job->log);
	job->log = NULL;
	for (size_t i = 0; i < COUNT_OF(readings); i++) {
		char *log;

		if (job->compiler.build->language == LANGUAGE_CXX &&
		    readings[i].supply & SUPPLY_BOOL)
			continue;
		const bool compiled =
			compiler_run(&job->compiler, &job->compiler.build->glue, readings[i], &log);

		if (!log)
			return false;
		const bool stuck = !compiled && lacks_header(log);

		if (compiled || stuck || !job->log || strlen(log) < strlen(job->log)) {
			memory_free(job->log);
			job->log = log;
		} else {
			memory_free(log);
		}
		if (compiled || stuck)
			return compiled;
	}
	return false;
}

/* Whether it compiles an empty step. If not, what it says of that is the log. */
static bool
compiler_works(struct compilation *job)
{
	static const struct space no_states;
	char *log;
	const bool works =
		compiler_run(&job->compiler, &(struct glue){ .step = "", .space = &no_states },
	                     readings[0], &log);

	memory_free(works ? log : job->log);
	job->log = works ? job->log : log;
	return works;
}

/* A compiler quotes the word that it does not know, in ASCII or in UTF-8. */
static bool
shows_cxx(const char *log)
{
	static const char *const signs[] = { "class'", "class\u2019", "namespace", "template",
		                             "<cstd" };

	for (size_t i = 0; i < COUNT_OF(signs); i++)
		if (strstr(log, signs[i]))
			return true;
	return false;
}

static bool
refuse_code(const struct compilation *job)
{
	const char *const log = job->log, *advice = "";

	if (job->compiler.build->language == LANGUAGE_C && shows_cxx(log))
		advice = "; if it is C++, give -L c++";
	else if (lacks_header(log))
		advice = "; to say where its headers are, give -I FOLDER";
	else if (strstr(log, GLUE_STATE_NAME ":"))
		advice = "; declare each STATE with -d or -C, as a variable outside any function: "
			 "if it is inside one, move it out";
	return fail(job->compiler.report, "the code does not compile%s", advice);
}

static bool
try_extras(struct compilation *job)
{
	for (size_t i = 0; i < COUNT_OF(extras) && !job->compiler.report->failed; i++) {
		job->compiler.extra = extras[i];
		if (try_readings(job))
			return true;
		if (job->compiler.report->failed || !compiler_works(job))
			continue;
		job->compiler.angled =
			job->compiler.build->folders.count > 0 && lacks_header(job->log);
		return (job->compiler.angled && try_readings(job)) ||
		       (!job->compiler.report->failed && refuse_code(job));
	}
	return compiler_refuse(&job->compiler);
}

bool
compile(const struct build *build, diagnostics_taker *take, struct report *report)
{
	struct compilation job = { .compiler = compiler_for(build, report) };
	const bool compiled = try_extras(&job);

	if (job.log)
		take(job.log, strlen(job.log));
	memory_free(job.log);
	return compiled;
}

/* Not .C or .H, which old C from systems with no lower case has too. */
enum language
compile_language_of(const char *name)
{
	static const char *const suffixes[] = { ".CPP", ".c++", ".cc",  ".cp",  ".cpp", ".cxx",
		                                ".h++", ".hh",  ".hpp", ".hxx", ".ipp", ".tcc" };
	const char *const suffix = strrchr(name, '.');

	for (size_t i = 0; suffix && i < COUNT_OF(suffixes); i++)
		if (strcmp(suffix, suffixes[i]) == 0)
			return LANGUAGE_CXX;
	return LANGUAGE_C;
}

/*
 * A file is included by its path where it can be, so that it means just what it does elsewhere. But
 * #include has no escapes, and a pipe can be read only once.
 */
void
compile_take_file(struct glue_file *file, const char *name, struct report *report)
{
	char folder[TMPDIR_PATH_MOST] = "";
	struct stat status;

	*file = (struct glue_file){ .name = name };
	file->text = input_read_all(name, &file->size, report);
	if (strcmp(name, "-") == 0 || strncmp(name, "/dev/", strlen("/dev/")) == 0 ||
	    stat(name, &status) != 0 || !S_ISREG(status.st_mode) ||
	    (name[0] != '/' && !getcwd(folder, sizeof folder)) || strpbrk(name, "\"\\\n\r?") ||
	    strpbrk(folder, "\"\\\n\r?"))
		return;
	const size_t size = strlen(folder) + strlen(name) + sizeof "/";

	file->path = memory_get(size, 1);
	(void)snprintf(file->path, size, "%s%s%s", folder, *folder ? "/" : "", name);
}

void
compile_free_file(struct glue_file *file)
{
	memory_free(file->path);
	memory_free(file->text);
}
