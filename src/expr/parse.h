#ifndef EXPR_PARSE_H
#define EXPR_PARSE_H

#include "expr/emit.h"

/*
 * Compiles the text into the emitter's program, or records an error. If the text assigns x and then
 * returns something else, the result is the step of x's last value. Otherwise it is 0.
 */
uint32_t parse(struct emitter *emitter, const char *text);

#endif
