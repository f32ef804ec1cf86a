/* Running the system's C or C++ compiler on a step, in the temporary folder. */
#ifndef STEP_CC_COMPILE_H
#define STEP_CC_COMPILE_H

#include "step/cc/glue.h"

#define COMPILED "step.so"

enum language { LANGUAGE_C, LANGUAGE_CXX };

struct build {
	struct glue glue;
	struct texts folders; /* of headers */
	enum language language;
};

/* Gets what the compiler printed. */
typedef void diagnostics_taker(const char *text, size_t size);

/* Makes ready a file of the user's, which may be "-". Free it whatever comes of it. */
bool compile_take_file(struct glue_file *file, const char *name, struct report *report);
void compile_free_file(struct glue_file *file);

/* What a file's suffix says it is. */
enum language compile_language_of(const char *name);

/* Writes the glue, and compiles it into the shared library COMPILED in the temporary folder. */
bool compile(const struct build *build, diagnostics_taker *take, struct report *report);

#endif
