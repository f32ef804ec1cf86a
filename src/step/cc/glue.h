/* The C that is compiled for a step: the user's own, and then the functions of stepper.h. */
#ifndef STEP_CC_GLUE_H
#define STEP_CC_GLUE_H

#include "io/output.h"
#include "step/space.h"

/* What diagnostics call the list of states, in place of a file. */
#define GLUE_STATE_NAME "<STATE>"

struct glue_file {
	const char *name; /* as the user gave it */
	char *path;       /* absolute, for #include; or NULL, and then `text` is copied in */
	uint8_t *text;
	size_t size;
};

struct glue {
	const struct glue_file *files;
	const char *const *declarations;
	size_t file_count, declaration_count;
	const char *step;
	const char *setup, *condition; /* or NULL */
	const struct space *space;
	bool walks; /* it has the walk function, in place of the block function */
};

/* Writes the whole source file. An error is left in the output. */
void glue_write(const struct glue *glue, struct output *out);

/* Besides those of stepper.h, there is one that gives the bits of each whole state. */
typedef void bits_function(unsigned *bits);

#define GLUE_BLOCK "permtools_block"
#define GLUE_WALK "permtools_walk"
#define GLUE_ECHO "permtools_echo"
#define GLUE_BITS "permtools_bits"

#endif
