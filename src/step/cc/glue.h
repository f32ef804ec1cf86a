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

struct texts {
	const char *const *at;
	size_t count;
};

struct glue {
	const struct glue_file *files;
	size_t file_count;
	struct texts macros; /* NAME or NAME=VALUE */
	struct texts declarations;
	const char *step;
	const char *setup, *condition, *target, *printed; /* or NULL */
	const struct space *space;
	bool walks;  /* it has the word_functions, in place of the block function */
	bool rooted; /* a walk keeps the least point */
	bool traced; /* it calls permtools_trace() around each step */
};

/* The standard headers that are supplied to the user's code, as a set. */
enum supply {
	SUPPLY_INTEGERS = 1, /* stdint.h and stddef.h */
	SUPPLY_BOOL = 2,     /* stdbool.h */
	SUPPLY_FILES = 4,    /* they come before the files, and not only before the declarations */
	SUPPLY_NO_64 = 8,    /* int64_t and uint64_t are left to the user */
};

/* Writes the whole source file, which is both C and C++. */
void glue_write(const struct glue *glue, unsigned supply, struct output *out);

/* Why not all the bit patterns of a state may be values. */
enum gap { GAP_NONE, GAP_UNSURE, GAP_SURE };

/*
 * Besides the functions of stepper.h, there is one that gives the bits of each whole state, and
 * whether the condition has side effects. With a block function, it gives their gaps too.
 */
typedef void describe_function(unsigned *bits, unsigned *gaps, bool *has_effects, bool *by_clang);

#define GLUE_DESCRIBE "permtools_describe"
#define GLUE_SET_UP "permtools_set_up"
#define GLUE_ECHO "permtools_echo"
#define GLUE_BLOCK "permtools_block"
#define GLUE_PROVE "permtools_prove"

/* The part of the glue that defines the word_functions of stepper.h: glue_walk.c. */

/* What stands before the user's code, so that heap.h serves it. */
extern const char glue_allocators[];

/* Writes the functions, after the rest of the glue, but for the last. */
void glue_write_walk(const struct glue *glue, struct output *out);

/* The last function is the user's -p expression between these. */
extern const char glue_before_value[], glue_after_value[];

#define GLUE_LAY_OUT "permtools_lay_out"
#define GLUE_READ "permtools_read"
#define GLUE_RUN "permtools_run"
#define GLUE_HOLDS "permtools_holds"
#define GLUE_AIM "permtools_aim"
#define GLUE_EVALUATE "permtools_evaluate"
#define GLUE_PROVE_CONDITION "permtools_prove_condition"

#endif
