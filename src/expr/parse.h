#ifndef EXPR_PARSE_H
#define EXPR_PARSE_H

#include "expr/emit.h"

/*
 * Compiles the text into the emitter's program, or records an error. Returns whether the text
 * assigns x and then returns something else.
 */
bool parse(struct emitter *emitter, const char *text);

#endif
