/* Running the system's C compiler on a step, in the temporary folder. */
#ifndef STEP_CC_COMPILE_H
#define STEP_CC_COMPILE_H

#include "step/cc/glue.h"

/* Gets what the compiler printed. */
typedef void diagnostics_taker(const uint8_t *text, size_t size);

/* Makes ready a file of the user's, which may be "-". Free it whatever comes of it. */
bool compile_take_file(struct glue_file *file, const char *name, struct report *report);
void compile_free_file(struct glue_file *file);

/* Writes the glue, and compiles it into the shared library of that name in the temporary folder. */
bool compile(const struct glue *glue, const char *library, diagnostics_taker *take,
             struct report *report);

#endif
