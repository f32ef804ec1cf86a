#include "step/cc/compile.h"

#include <stdlib.h>
#include <string.h>

#include "base/machine.h"
#include "base/memory.h"
#include "io/input.h"
#include "step/cc/glue.h"
#include "step/cc/tmpdir.h"

#if HAVE_DLOPEN
#include <dlfcn.h>

/* The loader's message starts with the library's path, which means nothing to the user. */
static void *
open_library(const char *name, struct report *report)
{
	/* A static program gives the step a second C library, whose exit it cannot catch. */
	if (!dlsym(dlopen(NULL, RTLD_NOW), "exit")) {
		report_error(report, 0, "this build is linked statically, so it cannot run C");
		return NULL;
	}
	const struct tmpdir_path path = tmpdir_path(name);
	void *const library = dlopen(path.text, RTLD_NOW | RTLD_LOCAL);

	if (library)
		return library;
	const char *why = dlerror();

	if (strncmp(why, path.text, strlen(path.text)) == 0)
		why += strlen(path.text) + strspn(why + strlen(path.text), ": ");
	report_error(report, 0, "cannot load the compiled step: %s; %s", why,
	             strstr(why, "symbol")
	                     ? "add the file that defines it with -C"
	                     : "if the temporary folder may not run code, name another "
	                       "with TMPDIR");
	return NULL;
}

/*
 * C has no cast from dlsym()'s result to a function, so its bytes are copied. NULL if it is
 * missing.
 */
static void
find(void *function, void *library, const char *name)
{
	const void *const address = dlsym(library, name);

	memcpy(function, &address, sizeof address);
}
#else
static void *
open_library(const char *name, struct report *report)
{
	(void)name;
	report_error(report, 0,
	             "this build has no dynamic loader, so it cannot run C; permmake -e "
	             "tabulates an expression without one");
	return NULL;
}

static void
find(void *function, void *library, const char *name)
{
	(void)function, (void)library, (void)name;
}
#endif

/* Whether the library names a way to get memory that step/heap.h does not serve. */
static bool
names_other_allocator(const char *name, struct report *report)
{
	static const char *const signs[] = { "aligned_alloc", "memalign",    "align_val_t",
		                             "nothrow_t",     "mmap",        "strdup",
		                             "basic_string",  "reallocarray" };
	static struct tmpdir_path path; /* an error names it */
	size_t size = 0;
	bool named = false;

	path = tmpdir_path(name);
	char *const text = (char *)input_read_all(path.text, &size, report);

	for (size_t at = 0; at < size && !named; at += strlen(text + at) + 1)
		for (size_t i = 0; text[at] && i < COUNT_OF(signs); i++)
			named |= strstr(text + at, signs[i]) != NULL;
	memory_free(text);
	return named;
}

static bool
check_gaps(const unsigned *gaps, const struct space *space, const struct compiler *compiler)
{
	for (size_t i = 0; i < space->count; i++)
		if (gaps[i] == GAP_SURE ||
		    (gaps[i] == GAP_UNSURE && !compile_finds_no_padding(*compiler)))
			return fail(
				compiler->report,
				"the state %s may have padding, a bool or a bit-field, so that not "
				"all its bit patterns are values; list its members in its place",
				state_quote(&space->states[i]).text);
	return true;
}

bool
load_step(struct stepper *stepper, struct space *space, const struct compiler *compiler)
{
	const char *const name = compiler->library;
	struct report *const report = compiler->report;
	describe_function *describe = NULL;
	unsigned bits[STATES_MOST] = { 0 }, gaps[STATES_MOST] = { 0 };

	/* OpenMP's threads would be missing from a worker, which would wait for them. */
	(void)setenv("OMP_THREAD_LIMIT", "1", true);
	void *const library = open_library(name, report);

	if (!library)
		return false;
	*stepper = (struct stepper){ .space = space, .low_bits = 32 };
	find(&describe, library, GLUE_DESCRIBE);
	find(&stepper->set_up, library, GLUE_SET_UP);
	find(&stepper->echo, library, GLUE_ECHO);
	find(&stepper->block, library, GLUE_BLOCK);
	find(&stepper->prove, library, GLUE_PROVE);
	find(&stepper->words.prove_condition, library, GLUE_PROVE_CONDITION);
	find(&stepper->words.lay_out, library, GLUE_LAY_OUT);
	find(&stepper->words.read, library, GLUE_READ);
	find(&stepper->words.run, library, GLUE_RUN);
	find(&stepper->words.holds, library, GLUE_HOLDS);
	find(&stepper->words.aim, library, GLUE_AIM);
	find(&stepper->words.evaluate, library, GLUE_EVALUATE);
	if (!describe)
		return fail(
			report,
			"the compiled code lacks the step; does an #if or a comment never end?");
	describe(bits, gaps, &stepper->has_effects, &stepper->by_clang);
	stepper->gets_memory = stepper->words.run && !compiler->build.glue.traced &&
	                       names_other_allocator(name, report);
	system_find_variables(tmpdir_path(name).text, stepper->variables);
	for (size_t i = 0; i < space->count; i++)
		if (space->states[i].kind == STATE_WHOLE)
			space->states[i].bits = bits[i];
	return check_gaps(gaps, space, compiler);
}
