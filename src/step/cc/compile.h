/* Finding a way in which a step compiles, or saying why there is none. */
#ifndef STEP_CC_COMPILE_H
#define STEP_CC_COMPILE_H

#include "step/cc/compiler.h"
#include "step/stepper.h"

/* Gets what the compiler printed. */
typedef void diagnostics_taker(const char *text, size_t size);

/* Makes ready a file of the user's, which may be "-". */
void compile_take_file(struct glue_file *file, const char *name, struct report *report);

/* What a file's suffix says it is. */
enum language compile_language_of(const char *name);

/* Makes the library in the temporary folder, and leaves the compiler set as it succeeded. */
bool compile(struct compiler *compiler, diagnostics_taker *take);

/* These two compile the same code again, silently. */

/* Makes another library, for step/trace.h, and changes the compiler to suit. */
bool compile_traced(struct compiler *compiler, bool by_clang);

/* Whether no struct of the user's has padding. */
bool compile_finds_no_padding(struct compiler compiler);

/* Loading a compiled step from the temporary folder, until the process ends: load.c. */

/* Runs the code's constructors, and fills in the bits of the space's whole states. */
bool load_step(struct stepper *stepper, struct space *space, const struct compiler *compiler);

#endif
