/* Finding a way in which a step compiles, or saying why there is none. */
#ifndef STEP_CC_COMPILE_H
#define STEP_CC_COMPILE_H

#include "step/cc/compiler.h"
#include "step/stepper.h"

/* Gets what the compiler printed. */
typedef void diagnostics_taker(const char *text, size_t size);

/* Makes ready a file of the user's, which may be "-". Free it whatever comes of it. */
void compile_take_file(struct glue_file *file, const char *name, struct report *report);
void compile_free_file(struct glue_file *file);

/* What a file's suffix says it is. */
enum language compile_language_of(const char *name);

/* Makes the shared library COMPILED in the temporary folder. */
bool compile(const struct build *build, diagnostics_taker *take, struct report *report);

/* Loading a compiled step from the temporary folder, until the process ends: load.c. */

/* Runs the code's constructors, and fills in the bits of the space's whole states. */
bool load_step(struct stepper *stepper, struct space *space, const char *library,
               struct report *report);

#endif
