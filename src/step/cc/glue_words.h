/* The part of the glue that defines the functions of word_functions.h. */
#ifndef STEP_CC_GLUE_WORDS_H
#define STEP_CC_GLUE_WORDS_H

#include "io/output.h"
#include "step/space.h"

/* Defines PT_AT(s, i): element i of a state with a range, or all of it if it is no array. */
void glue_write_elements(struct output *out);

/* Writes the functions, after the rest of the glue, but for the last. */
void glue_write_words(const struct space *space, struct output *out);

/* The last function is the user's -p expression between these. */
extern const char glue_before_value[], glue_after_value[];

#define GLUE_LAY_OUT "permtools_lay_out"
#define GLUE_READ "permtools_read"
#define GLUE_RUN "permtools_run"
#define GLUE_HOLDS "permtools_holds"
#define GLUE_AIM "permtools_aim"
#define GLUE_EVALUATE "permtools_evaluate"

#endif
