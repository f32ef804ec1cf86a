/* What C makes of an operation: its types, and whether its value can differ from the language's. */
#ifndef EXPR_C_TYPES_H
#define EXPR_C_TYPES_H

#include "expr/program.h"
#include "expr/symbol.h"

/* `int` has 32 bits and `long` 64, as on the systems that people paste code from. */
enum c_type c_type_of_constant(struct symbol constant);

/* The type that an unsigned variable of so many bits is promoted to. */
enum c_type c_type_of_variable(unsigned bits);

/* Whether the operands of such a step are first converted to one type. */
bool c_converts(enum operation operation);

/* Gives a step on those operands its type, its mask and its likeness, for a width of `bits`. */
void c_describe(struct step *step, const struct step *steps, unsigned bits);

#endif
