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

enum { FIRST_WITH_FILES = 2 };

/* Not every compiler has these. Each set is tried only if the compiler refuses the one before. */
#define TRAPS "-fsanitize=shift-exponent,integer-divide-by-zero -fsanitize-undefined-trap-on-error"
static const char *const extras[] = { ("-march=native " TRAPS), TRAPS, "" };

struct compilation {
	struct compiler *compiler;
	char *log; /* of the success, or the shortest of a failure, which is likeliest to be apt */
};

static bool
lacks_header(const char *log)
{
	return strstr(log, ": No such file") || strstr(log, "' file not found");
}

/* `#if SIZE_MAX > 0xffffffff` compiles without stdint.h too, but then takes the other branch. */
static bool
files_use_limits(const struct glue *glue)
{
	static const char *const limits[] = { "SIZE_MAX", "PTR_MAX", "DIFF_MAX", "8_MAX",
		                              "16_MAX",   "32_MAX",  "64_MAX",   "__WORDSIZE" };

	for (const struct glue_file *file = glue->files; file < glue->files + glue->file_count;
	     file++)
		for (size_t i = 0; i < COUNT_OF(limits); i++)
			if (strstr((const char *)file->text, limits[i]) &&
			    !strstr((const char *)file->text, "stdint"))
				return true;
	return false;
}

static bool
try_readings(struct compilation *job)
{
	const size_t first = files_use_limits(&job->compiler->build.glue) ? FIRST_WITH_FILES : 0;

	memory_free(job->log);
	job->log = NULL;
	for (size_t i = 0; i < COUNT_OF(readings); i++) {
		char *log;

		job->compiler->reading = readings[(first + i) % COUNT_OF(readings)];
		if (job->compiler->build.language == LANGUAGE_CXX &&
		    job->compiler->reading.supply & SUPPLY_BOOL)
			continue;
		const bool compiled = compiler_run(job->compiler, &log);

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
	struct compiler empty = *job->compiler;
	char *log;

	empty.build.glue = (struct glue){ .step = "", .space = &no_states };
	empty.reading = readings[0];
	const bool works = compiler_run(&empty, &log);

	memory_free(works ? log : job->log);
	job->log = works ? job->log : log;
	return works;
}

/* A compiler quotes the word that it does not know. */
static bool
shows_cxx(const char *log)
{
	static const char *const signs[] = { "class'", "namespace", "template", "<cstd" };

	for (size_t i = 0; i < COUNT_OF(signs); i++)
		if (strstr(log, signs[i]))
			return true;
	return false;
}

static bool
refuse_code(const struct compilation *job)
{
	const char *const log = job->log, *advice = "";

	if (job->compiler->build.language == LANGUAGE_C && shows_cxx(log))
		advice = "; if it is C++, give -L c++";
	else if (lacks_header(log))
		advice = "; to say where its headers are, give -I FOLDER";
	else if (strstr(log, GLUE_STATE_NAME ":"))
		advice = "; declare each STATE with -d or -C, as a variable outside any function: "
			 "if it is inside one, move it out";
	return fail(job->compiler->report, "the code does not compile%s", advice);
}

static bool
try_extras(struct compilation *job)
{
	for (size_t i = 0; i < COUNT_OF(extras) && !job->compiler->report->failed; i++) {
		job->compiler->extra = extras[i];
		if (try_readings(job))
			return true;
		if (!job->log || job->compiler->report->failed || !compiler_works(job))
			continue;
		job->compiler->angled =
			job->compiler->build.folders.count > 0 && lacks_header(job->log);
		return (job->compiler->angled && try_readings(job)) ||
		       (job->log && !job->compiler->report->failed && refuse_code(job));
	}
	return compiler_refuse(job->compiler);
}

/* A state that is not declared makes errors in our own code too, which would only confuse. */
static size_t
length_to_show(const char *log)
{
	const char *const state = strstr(log, GLUE_STATE_NAME ":"), *const end =
									    state ? strchr(state,
	                                                                                   '\n')
										  : NULL;

	return end ? (size_t)(end - log) + 1 : strlen(log);
}

/* gcc only warns as it cuts a number to 64 bits. */
bool
compile(struct compiler *compiler, diagnostics_taker *take)
{
	struct compilation job = { .compiler = compiler };
	const bool compiled =
		try_extras(&job) && job.log &&
		(!strstr(job.log, "constant is too large for its type") ||
	         fail(compiler->report,
	              "C has no constants of over 64 bits; write one in two halves, as in "
	              "'(unsigned __int128)0x5 << 64 | 0x6bc75e2d63100000'"));

	if (job.log)
		take(job.log, compiled ? strlen(job.log) : length_to_show(job.log));
	memory_free(job.log);
	return compiled;
}

/* With no optimising, each branch of the source is one of the code. But C's `inline` then needs
 * help. */
bool
compile_traced(struct compiler *compiler, bool by_clang)
{
	static char flags[160];
	struct glue *const glue = &compiler->build.glue;
	char *log;

	(void)snprintf(flags, sizeof flags,
	               "%s %s -O0 -finstrument-functions -fsanitize-coverage=trace-pc,trace-cmp%s",
	               compiler->extra == extras[0] ? "-march=native" : "",
	               compiler->build.language == LANGUAGE_C ? "-fgnu89-inline" : "",
	               by_clang ? ",no-prune" : "");
	compiler->extra = flags;
	compiler->library = "traced.so";
	glue->traced = true;
	glue->target = glue->printed = NULL;
	const bool compiled = compiler_run(compiler, &log);

	memory_free(log);
	return compiled;
}

bool
compile_finds_no_padding(struct compiler compiler)
{
	char *log;

	compiler.extra = "-Wpadded -fsyntax-only";
	const bool none = compiler_run(&compiler, &log) && !strstr(log, "-Wpadded") &&
	                  !strstr(compiler.command, " -w");

	memory_free(log);
	return none;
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
