#include "step/cc/load.h"

#include <stdio.h>
#include <string.h>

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

bool
load_step(struct stepper *stepper, struct space *space, const char *name, struct report *report)
{
	void *const library = open_library(name, report);
	bits_function *find_bits = NULL;
	unsigned bits[STATES_MOST] = { 0 };

	if (!library)
		return false;
	*stepper = (struct stepper){ .space = space, .low_bits = 32, .copies = 1 };
	find(&find_bits, library, GLUE_BITS);
	find(&stepper->echo, library, GLUE_ECHO);
	find(&stepper->walk, library, GLUE_WALK);
	find(&stepper->blocks[0], library, GLUE_BLOCK);
	if (!find_bits)
		return fail(
			report,
			"the compiled code lacks the step; does an #if or a comment never end?");
	find_bits(bits);
	for (size_t i = 0; i < space->count; i++)
		if (space->states[i].kind == STATE_WHOLE)
			space->states[i].bits = bits[i];
	return true;
}

/* The loader would share one file's variables, so each copy is a file of its own. */
static bool
load_copy(struct stepper *stepper, const uint8_t *bytes, size_t size, struct report *report)
{
	char name[24];
	struct output out;

	(void)snprintf(name, sizeof name, "copy%u.so", stepper->copies);
	if (!tmpdir_create(&out, name, report))
		return false;
	output_bytes(&out, bytes, size);
	void *const library = output_close(&out) ? open_library(name, report) : NULL;

	if (library)
		find(&stepper->blocks[stepper->copies++], library, GLUE_BLOCK);
	return library != NULL;
}

bool
load_copies(struct stepper *stepper, unsigned threads, const char *name, struct report *report)
{
	static struct tmpdir_path path; /* an error names it */
	size_t size;

	if (threads <= stepper->copies)
		return true;
	path = tmpdir_path(name);
	uint8_t *const bytes = input_read_all(path.text, &size, report);
	bool loaded = bytes != NULL;

	while (loaded && stepper->copies < threads)
		loaded = load_copy(stepper, bytes, size, report);
	memory_free(bytes);
	return loaded;
}
