#include "step/cc/compile.h"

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

/* Whether the library names malloc(), one of its kin, or C++'s new. */
static bool
names_allocator(const char *name, struct report *report)
{
	static struct tmpdir_path path; /* an error names it */
	size_t size = 0, at = 0;

	path = tmpdir_path(name);
	char *const text = (char *)input_read_all(path.text, &size, report);

	while (at < size && !strstr(text + at, "alloc") && !strstr(text + at, "_Znw") &&
	       !strstr(text + at, "_Zna"))
		at += strlen(text + at) + 1;
	memory_free(text);
	return at < size;
}

bool
load_step(struct stepper *stepper, struct space *space, const char *name, struct report *report)
{
	void *const library = open_library(name, report);
	describe_function *describe = NULL;
	unsigned bits[STATES_MOST] = { 0 };

	if (!library)
		return false;
	*stepper = (struct stepper){ .space = space, .low_bits = 32 };
	find(&describe, library, GLUE_DESCRIBE);
	find(&stepper->set_up, library, GLUE_SET_UP);
	find(&stepper->echo, library, GLUE_ECHO);
	find(&stepper->block, library, GLUE_BLOCK);
	find(&stepper->walk, library, GLUE_WALK);
	find(&stepper->prove, library, GLUE_PROVE);
	find(&stepper->prove_test, library, GLUE_PROVE_TEST);
	find(&stepper->search, library, GLUE_SEARCH);
	find(&stepper->test, library, GLUE_TEST);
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
	const unsigned gapped = describe(bits, &stepper->has_effects);

	stepper->allocates = stepper->search && names_allocator(name, report);
	system_find_variables(tmpdir_path(name).text, stepper->variables);
	for (size_t i = 0; i < space->count; i++)
		if (space->states[i].kind == STATE_WHOLE)
			space->states[i].bits = bits[i];
	return gapped == 0 ||
	       fail(report,
	            "the state %s may have padding, a bool or a bit-field, so that not all its bit "
	            "patterns are values; list its members in its place",
	            state_quote(&space->states[gapped - 1]).text);
}
