#include "step/cc/compile.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/machine.h"
#include "base/memory.h"
#include "io/input.h"
#include "step/cc/tmpdir.h"

#define LOG "log"

/* The first line of flags gives code the same meaning on every machine. */
static const char common_flags[] =
	"-fwrapv -fsigned-char -fno-strict-aliasing -ffp-contract=off "
	"-O3 -fPIC -shared -fvisibility=hidden -ffunction-sections -fdata-sections";

/*
 * These let old code through, which newer compilers refuse, and let private members be states. The
 * -D flags send every way of exiting through exit, where the tool catches it.
 */
static const char c_flags[] =
	"-Wno-error=implicit-int -Wno-error=implicit-function-declaration "
	"-Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type "
	"-D_exit=exit -D_Exit=exit -Dquick_exit=exit";
static const char cxx_flags[] = "-fpermissive -Wno-narrowing -Wno-register -fno-access-control";

static const struct dialect {
	const char *name, *source, *flags;
	const char *variable, *compiler, *other_compiler; /* each for want of the one before */
	const char *standard, *newer_standard;
} dialects[] = {
	[LANGUAGE_C] = { "C", "step.c", c_flags, "CC", BUILD_CC, "cc", "-std=gnu11", "-std=gnu2x" },
	[LANGUAGE_CXX] = { "C++", "step.cpp", cxx_flags, "CXX", "c++", "c++", "-std=gnu++17",
	                   "-std=gnu++2a" },
};

/*
 * Code may need a standard header that it does not include, or define some of its names otherwise.
 * So these are tried in order, and the first gives the files nothing.
 */
static const struct reading {
	unsigned supply;
	bool newer; /* the standard */
} readings[] = {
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

/* Unused functions are dropped, so it does not matter if they call what is missing. */
#ifdef __APPLE__
static const char linking[] = "-Wl,-dead_strip -undefined dynamic_lookup -lm";
#else
static const char linking[] = "-Wl,--gc-sections -Wl,-Bsymbolic -lm";
#endif

/* Not every compiler has these. Each set is tried only if the compiler refuses the one before. */
#define TRAPS "-fsanitize=shift-exponent,integer-divide-by-zero -fsanitize-undefined-trap-on-error"
static const char *const extras[] = { ("-march=native " TRAPS), TRAPS, "" };

/* A command's words, one after another in `text`, each ended by a NUL. */
struct command {
	char *text;
	size_t size, count;
	struct report *report;
};

static bool
add_word(struct command *command, const char *word, size_t length)
{
	char *const text =
		memory_grow(command->text, command->size + length + 1, 1, command->report);

	if (!text)
		return false;
	command->text = text;
	memcpy(text + command->size, word, length);
	command->size += length + 1;
	command->count++;
	return true;
}

static bool
add_whole(struct command *command, const char *word)
{
	return add_word(command, word, strlen(word));
}

/* Drops -static and its variants, as in CC='gcc -static': a step must use the tool's C library. */
static bool
add_words(struct command *command, const char *words)
{
	for (size_t length; words += strspn(words, " \t"), (length = strcspn(words, " \t")) > 0;
	     words += length)
		if (strncmp(words, "-static", 7) != 0 && strncmp(words, "--static", 8) != 0 &&
		    !add_word(command, words, length))
			return false;
	return true;
}

static bool
add_folder(struct command *command, const char *option, const char *path, size_t length)
{
	char word[TMPDIR_PATH_MOST];

	(void)snprintf(word, sizeof word, "%s%.*s", path_prefix(path), (int)length, path);
	return add_whole(command, option) && add_whole(command, word);
}

struct compilation {
	const struct build *build;
	const struct dialect *dialect;
	const char *compiler, *extra;
	bool angled; /* the user's folders serve <name.h> too */
	char *log; /* of the success, or the shortest of a failure, which is likeliest to be apt */
	struct report *report;
};

/*
 * A file whose text is copied into the glue still has its own headers found beside it. The option
 * -I would let a project's strings.h hide the system's from the system's own headers, and
 * -idirafter makes gcc ignore -iquote, so that is added only when a header is missing.
 */
static bool
add_folders(struct command *command, const struct compilation *job)
{
	const struct build *const build = job->build;

	for (size_t i = 0; i < build->glue.file_count; i++) {
		const char *const name = build->glue.files[i].name, *const slash =
									    strrchr(name, '/');

		if (!build->glue.files[i].path && slash &&
		    !add_folder(command, "-iquote", name, (size_t)(slash - name) + 1))
			return false;
	}
	for (size_t i = 0; i < build->folders.count; i++) {
		const char *const path = build->folders.at[i];

		if (!add_folder(command, "-iquote", path, strlen(path)) ||
		    (job->angled && !add_folder(command, "-idirafter", path, strlen(path))))
			return false;
	}
	return add_words(command, "-iquote .");
}

/* A standard that the user has named with the compiler stands. */
static enum run_outcome
run_compiler(const struct compilation *job, bool newer)
{
	const struct dialect *const dialect = job->dialect;
	const bool named = strstr(job->compiler, " -std=") != NULL;
	struct command command = { .report = job->report };
	char **words = NULL;
	enum run_outcome outcome = RUN_FAILED;

	if (add_words(&command, job->compiler) &&
	    (named || add_words(&command, newer ? dialect->newer_standard : dialect->standard)) &&
	    add_words(&command, common_flags) && add_words(&command, dialect->flags) &&
	    add_words(&command, job->extra) && add_folders(&command, job) &&
	    add_whole(&command, "-o") && add_whole(&command, tmpdir_path(COMPILED).text) &&
	    add_whole(&command, tmpdir_path(dialect->source).text) &&
	    add_words(&command, linking) &&
	    (words = memory_get(command.count + 1, sizeof *words, job->report))) {
		for (size_t i = 0, at = 0; i < command.count; at += strlen(words[i++]) + 1)
			words[i] = command.text + at;
		outcome = tmpdir_run(words, LOG);
	}
	const int error = errno;

	memory_free(words);
	memory_free(command.text);
	errno = error;
	return outcome;
}

/* Whether the code compiles. Sets *log to a new array, unless there is an error in the report. */
static bool
attempt(struct compilation *job, const struct glue *glue, struct reading reading, char **log)
{
	static struct tmpdir_path log_path; /* an error names it */
	const struct dialect *const dialect = job->dialect;
	struct output out;
	size_t size;

	*log = NULL;
	if (!tmpdir_create(&out, dialect->source, job->report))
		return false;
	glue_write(glue, reading.supply, &out);
	if (!output_close(&out))
		return false;
	enum run_outcome outcome = run_compiler(job, reading.newer);

	if (outcome == RUN_NOT_STARTED && job->compiler == dialect->compiler) {
		job->compiler = dialect->other_compiler;
		outcome = run_compiler(job, reading.newer);
	}
	if (outcome == RUN_NOT_STARTED)
		return fail(job->report,
		            "cannot run the %s compiler %s: %s; install gcc or clang, or name one "
		            "with %s",
		            dialect->name, quote(job->compiler, strlen(job->compiler)).text,
		            strerror(errno), dialect->variable);
	log_path = tmpdir_path(LOG);
	if (!job->report->failed)
		*log = (char *)input_read_all(log_path.text, &size, job->report);
	return *log && outcome == RUN_SUCCEEDED;
}

static bool
lacks_header(const char *log)
{
	return strstr(log, ": No such file") || strstr(log, "' file not found");
}

/* C takes a macro such as UINT64_C() for a function, with only a warning, if it lacks the header.
 */
static bool
lacks_macro(const char *log, struct reading reading)
{
	return !(reading.supply & SUPPLY_FILES) && strstr(log, "-Wimplicit-function-declaration") &&
	       (strstr(log, "_C(") || strstr(log, "offsetof"));
}

static bool
try_readings(struct compilation *job)
{
	memory_free(job->log);
	job->log = NULL;
	for (size_t i = 0; i < COUNT_OF(readings); i++) {
		char *log;

		if (job->build->language == LANGUAGE_CXX && readings[i].supply & SUPPLY_BOOL)
			continue;
		const bool compiled = attempt(job, &job->build->glue, readings[i], &log);

		if (!log)
			return false;
		const bool done = compiled && !lacks_macro(log, readings[i]);
		const bool stuck = !compiled && lacks_header(log);

		if (done || stuck || (!compiled && (!job->log || strlen(log) < strlen(job->log)))) {
			memory_free(job->log);
			job->log = log;
		} else {
			memory_free(log);
		}
		if (done || stuck)
			return done;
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
		attempt(job, &(struct glue){ .step = "", .space = &no_states }, readings[0], &log);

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

	if (job->build->language == LANGUAGE_C && shows_cxx(log))
		advice = "; if it is C++, give -L c++";
	else if (lacks_header(log))
		advice = "; to say where its headers are, give -I FOLDER";
	else if (strstr(log, GLUE_STATE_NAME ":"))
		advice = "; declare each STATE with -d or -C, as a variable outside any function: "
			 "if "
			 "it is inside one, move it out";
	return fail(job->report, "the code does not compile%s", advice);
}

static bool
try_extras(struct compilation *job)
{
	for (size_t i = 0; i < COUNT_OF(extras) && !job->report->failed; i++) {
		job->extra = extras[i];
		if (try_readings(job))
			return true;
		if (job->report->failed || !compiler_works(job))
			continue;
		job->angled = job->build->folders.count > 0 && lacks_header(job->log);
		return (job->angled && try_readings(job)) ||
		       (!job->report->failed && refuse_code(job));
	}
	return fail(
		job->report,
		"the %s compiler %s fails even on an empty step; it must take the options of gcc "
		"or clang, so name one with %s",
		job->dialect->name, quote(job->compiler, strlen(job->compiler)).text,
		job->dialect->variable);
}

bool
compile(const struct build *build, diagnostics_taker *take, struct report *report)
{
	const struct dialect *const dialect = &dialects[build->language];
	const char *const named = getenv(dialect->variable);
	struct compilation job = { build, dialect, .report = report,
		                   .compiler = named && named[strspn(named, " \t")]
		                                       ? named
		                                       : dialect->compiler };
	const bool compiled = try_extras(&job);

	if (job.log)
		take(job.log, strlen(job.log));
	memory_free(job.log);
	return compiled;
}

enum language
compile_language_of(const char *name)
{
	static const char *const suffixes[] = { ".C",   ".H",   ".CPP", ".c++", ".cc",
		                                ".cp",  ".cpp", ".cxx", ".h++", ".hh",
		                                ".hpp", ".hxx", ".ipp", ".tcc" };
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
bool
compile_take_file(struct glue_file *file, const char *name, struct report *report)
{
	char folder[TMPDIR_PATH_MOST] = "";
	struct stat status;

	*file = (struct glue_file){ .name = name };
	if (!(file->text = input_read_all(name, &file->size, report)))
		return false;
	if (strcmp(name, "-") == 0 || strncmp(name, "/dev/", strlen("/dev/")) == 0 ||
	    stat(name, &status) != 0 || !S_ISREG(status.st_mode) ||
	    (name[0] != '/' && !getcwd(folder, sizeof folder)) || strpbrk(name, "\"\\\n\r?") ||
	    strpbrk(folder, "\"\\\n\r?"))
		return true;
	const size_t size = strlen(folder) + strlen(name) + sizeof "/";

	if ((file->path = memory_get(size, 1, report)))
		(void)snprintf(file->path, size, "%s%s%s", folder, *folder ? "/" : "", name);
	return file->path != NULL;
}

void
compile_free_file(struct glue_file *file)
{
	memory_free(file->path);
	memory_free(file->text);
}
