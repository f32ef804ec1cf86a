#include "step/cc/compiler.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/machine.h"
#include "base/memory.h"
#include "io/input.h"
#include "step/cc/tmpdir.h"

#define LOG "log"

/* The first line of flags gives code the same meaning on every machine. A warning about
 * our own code must not be an error. */
static const char common_flags[] =
	"-fwrapv -fsigned-char -fno-strict-aliasing -ffp-contract=off "
	"-O3 -fPIC -shared -fvisibility=hidden -ffunction-sections -fdata-sections -Wno-error";

/*
 * These let old code through, which newer compilers refuse, and let private members be states. The
 * -D flags send every way of exiting through exit, where the tool catches it.
 */
static const char c_flags[] =
	"-Wno-error=implicit-int -Wno-error=implicit-function-declaration "
	"-Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type "
	"-D_exit=exit -D_Exit=exit -Dquick_exit=exit";
static const char cxx_flags[] =
	"-fpermissive -Wno-narrowing -Wno-register -fno-access-control -fno-sized-deallocation";

static const struct dialect {
	const char *name, *source, *flags;
	const char *variable, *compiler, *other_compiler; /* each for want of the one before */
	const char *standard, *newer_standard;
} dialects[] = {
	[LANGUAGE_C] = { "C", "step.c", c_flags, "CC", BUILD_CC, "cc", "-std=gnu11", "-std=gnu2x" },
	[LANGUAGE_CXX] = { "C++", "step.cpp", cxx_flags, "CXX", "c++", "c++", "-std=gnu++17",
	                   "-std=gnu++2a" },
};

/* Unused functions are dropped, so it does not matter if they call what is missing. */
#ifdef __APPLE__
static const char linking[] = "-Wl,-dead_strip -undefined dynamic_lookup";
#else
static const char linking[] = "-Wl,--gc-sections -Wl,-Bsymbolic";
#endif

/* A command's words, one after another in `text`, each ended by a NUL. */
struct command {
	char *text;
	size_t size, count;
};

static void
add_word(struct command *command, const char *word, size_t length)
{
	memory_extend(&command->text, command->size + length + 1);
	memcpy(command->text + command->size, word, length);
	command->size += length + 1;
	command->count++;
}

static void
add_whole(struct command *command, const char *word)
{
	add_word(command, word, strlen(word));
}

static bool
is_library(const char *word, size_t length)
{
	return strncmp(word, "-l", 2) == 0 ||
	       (length > 2 && strncmp(word + length - 2, ".a", 2) == 0) ||
	       (length > 3 && strncmp(word + length - 3, ".so", 3) == 0);
}

/*
 * Adds the words that name `libraries`, which must follow the source, or else the rest. It drops
 * -static and its variants, as in CC='gcc -static': a step must use the tool's C library.
 */
static void
add_some_words(struct command *command, const char *words, bool libraries)
{
	for (size_t length; words += strspn(words, " \t"), (length = strcspn(words, " \t")) > 0;
	     words += length)
		if (strncmp(words, "-static", 7) != 0 && strncmp(words, "--static", 8) != 0 &&
		    is_library(words, length) == libraries)
			add_word(command, words, length);
}

static void
add_words(struct command *command, const char *words)
{
	add_some_words(command, words, false);
}

static void
add_folder(struct command *command, const char *option, const char *path, size_t length)
{
	char word[TMPDIR_PATH_MOST];

	(void)snprintf(word, sizeof word, "%s%.*s", path_prefix(path), (int)length, path);
	add_whole(command, option);
	add_whole(command, word);
}

/*
 * A file whose text is copied into the glue still has its own headers found beside it. The option
 * -I would let a project's strings.h hide the system's from the system's own headers, and
 * -idirafter makes gcc ignore -iquote, so that is added only when a header is missing.
 */
static void
add_folders(struct command *command, const struct compiler *compiler)
{
	const struct build *const build = &compiler->build;

	for (size_t i = 0; i < build->glue.file_count; i++) {
		const char *const name = build->glue.files[i].name;
		const char *const slash = strrchr(name, '/');

		if (!build->glue.files[i].path && slash)
			add_folder(command, "-iquote", name, (size_t)(slash - name) + 1);
	}
	for (size_t i = 0; i < build->folders.count; i++) {
		const char *const path = build->folders.at[i];

		add_folder(command, "-iquote", path, strlen(path));
		if (compiler->angled)
			add_folder(command, "-idirafter", path, strlen(path));
	}
	add_words(command, "-iquote .");
}

/* A standard that the user has named with the compiler stands. */
static enum run_outcome
run_compiler(const struct compiler *compiler)
{
	const struct dialect *const dialect = &dialects[compiler->build.language];
	const bool named = strstr(compiler->command, " -std=") != NULL;
	struct command command = { 0 };

	add_words(&command, compiler->command);
	if (!named)
		add_words(&command,
		          compiler->reading.newer ? dialect->newer_standard : dialect->standard);
	add_words(&command, common_flags);
	add_words(&command, dialect->flags);
	add_words(&command, compiler->extra);
	add_folders(&command, compiler);
	add_whole(&command, "-o");
	add_whole(&command, tmpdir_path(compiler->library).text);
	add_whole(&command, tmpdir_path(dialect->source).text);
	add_words(&command, linking);
	add_some_words(&command, compiler->command, true);
	add_whole(&command, "-lm");
	char **const words = memory_get(command.count + 1, sizeof *words);

	for (size_t i = 0, at = 0; i < command.count; at += strlen(words[i++]) + 1)
		words[i] = command.text + at;
	const enum run_outcome outcome = tmpdir_run(words, LOG);

	const int error = errno;

	memory_free(words);
	memory_free(command.text);
	errno = error;
	return outcome;
}

struct compiler
compiler_for(struct build build, struct report *report)
{
	const struct dialect *const dialect = &dialects[build.language];
	const char *const named = getenv(dialect->variable);

	return (struct compiler){ .build = build,
		                  .command = named && named[strspn(named, " \t")]
		                                     ? named
		                                     : dialect->compiler,
		                  .library = "step.so",
		                  .report = report };
}

bool
compiler_run(struct compiler *compiler, char **log)
{
	static struct tmpdir_path log_path; /* an error names it */
	const struct dialect *const dialect = &dialects[compiler->build.language];
	struct output out;
	size_t size;

	*log = NULL;
	if (!tmpdir_create(&out, dialect->source, compiler->report))
		return false;
	glue_write(&compiler->build.glue, compiler->reading.supply, &out);
	output_close(&out);
	enum run_outcome outcome = run_compiler(compiler);

	if (outcome == RUN_NOT_STARTED && compiler->command == dialect->compiler) {
		compiler->command = dialect->other_compiler;
		outcome = run_compiler(compiler);
	}
	if (outcome == RUN_NOT_STARTED)
		return fail(compiler->report,
		            "cannot run the %s compiler %s: %s; install gcc or clang, or name one "
		            "with %s",
		            dialect->name, quote(compiler->command, strlen(compiler->command)).text,
		            strerror(errno), dialect->variable);
	log_path = tmpdir_path(LOG);
	*log = (char *)input_read_all(log_path.text, &size, compiler->report);
	return outcome == RUN_SUCCEEDED;
}

bool
compiler_refuse(const struct compiler *compiler)
{
	const struct dialect *const dialect = &dialects[compiler->build.language];

	return fail(compiler->report,
	            "the %s compiler %s fails even on an empty step; it must take the options of "
	            "gcc or clang, so name one with %s",
	            dialect->name, quote(compiler->command, strlen(compiler->command)).text,
	            dialect->variable);
}
