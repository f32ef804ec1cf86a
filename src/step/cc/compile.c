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

#define SOURCE "step.c"
#define LOG "log"

/*
 * The first line of flags gives C the same meaning on every machine. The -D flags send every way of
 * exiting through exit, where the tool catches it. The -Wno-error flags let old C through, which
 * newer compilers refuse.
 */
static const char common_flags[] =
	"-fwrapv -fsigned-char -fno-strict-aliasing -ffp-contract=off "
	"-O3 -fPIC -shared -fvisibility=hidden -ffunction-sections -fdata-sections "
	"-D_exit=exit -D_Exit=exit -Dquick_exit=exit "
	"-Wno-error=implicit-int -Wno-error=implicit-function-declaration "
	"-Wno-error=int-conversion";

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

static bool
add_words(struct command *command, const char *words)
{
	for (size_t length; words += strspn(words, " \t"), (length = strcspn(words, " \t")) > 0;
	     words += length)
		if (!add_word(command, words, length))
			return false;
	return true;
}

/* A file whose text is copied into the glue still has its own headers found beside it. */
static bool
add_folders(struct command *command, const struct glue *glue)
{
	for (size_t i = 0; i < glue->file_count; i++) {
		const char *const name = glue->files[i].name, *const slash = strrchr(name, '/');

		if (!glue->files[i].path && slash &&
		    !(add_whole(command, "-iquote") &&
		      add_word(command, name, (size_t)(slash - name) + 1)))
			return false;
	}
	return add_words(command, "-iquote .");
}

/* A failure for memory is in the report. */
static enum run_outcome
attempt(const struct glue *glue, const char *compiler, const char *extra, const char *library,
        struct report *report)
{
	struct command command = { .report = report };
	char **words = NULL;
	enum run_outcome outcome = RUN_FAILED;

	if (add_words(&command, compiler) && add_words(&command, common_flags) &&
	    add_words(&command, extra) && add_folders(&command, glue) &&
	    add_whole(&command, "-o") && add_whole(&command, tmpdir_path(library).text) &&
	    add_whole(&command, tmpdir_path(SOURCE).text) && add_words(&command, linking) &&
	    (words = memory_get(command.count + 1, sizeof *words, report))) {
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

static bool
refuse_code(const char *log, struct report *report)
{
	if (strstr(log, ".h: No such file") || strstr(log, ".h' file not found"))
		return fail(report, "the code does not compile; to say where its headers are, set "
		                    "CC, as in CC='cc -I FOLDER'");
	if (strstr(log, GLUE_STATE_NAME ":"))
		return fail(report,
		            "the code does not compile; declare each STATE with -d or -C, as a "
		            "variable outside any function: if it is inside one, move it out");
	return fail(report, "the code does not compile");
}

static bool
run_compiler(const struct glue *glue, const char *library, diagnostics_taker *take,
             struct report *report)
{
	const char *const named = getenv("CC");
	const bool chosen = named && named[strspn(named, " \t")];
	const char *compiler = chosen ? named : BUILD_CC;
	enum run_outcome outcome = attempt(glue, compiler, extras[0], library, report);
	size_t size;

	if (outcome == RUN_NOT_STARTED && !chosen)
		outcome = attempt(glue, compiler = "cc", extras[0], library, report);
	if (outcome == RUN_NOT_STARTED)
		return fail(report,
		            "cannot run the C compiler %s: %s; install gcc or clang, or name one "
		            "with CC",
		            quote(compiler, strlen(compiler)).text, strerror(errno));
	for (size_t i = 1; i < COUNT_OF(extras) && outcome != RUN_SUCCEEDED && !report->failed; i++)
		outcome = attempt(glue, compiler, extras[i], library, report);
	static struct tmpdir_path log_path;

	log_path = tmpdir_path(LOG);
	uint8_t *const log = report->failed ? NULL : input_read_all(log_path.text, &size, report);

	if (!log)
		return false;
	take(log, size);
	const bool compiled = outcome == RUN_SUCCEEDED || refuse_code((const char *)log, report);

	memory_free(log);
	return compiled;
}

bool
compile(const struct glue *glue, const char *library, diagnostics_taker *take,
        struct report *report)
{
	struct output out;

	if (!tmpdir_create(&out, SOURCE, report))
		return false;
	glue_write(glue, &out);
	return output_close(&out) && run_compiler(glue, library, take, report);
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
