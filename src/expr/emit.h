/* What the parser builds with: steps and variables. A value is the index of its step. */
#ifndef EXPR_EMIT_H
#define EXPR_EMIT_H

#include "expr/program.h"
#include "expr/symbol.h"

/* The values that every expression starts with. After an error, functions here return ZERO. */
enum { ZERO, ONE };

struct variable {
	struct symbol name;
	uint32_t value, assigned; /* steps; `assigned` is not 0 in the lanes that have set it */
	unsigned bits;            /* of its declared type, or else the width */
};

/* Set the first five, and zero the rest. */
struct emitter {
	struct program *program;
	struct report *report;
	unsigned bits; /* the width */
	uint64_t n;
	bool as_c; /* operations have C's types, in place of being cut to the width */

	uint32_t live; /* a step: not 0 in the lanes where C would run the code at hand */
	size_t variable_count;
	struct variable variables[EXPR_VARIABLES_MOST];
};

/* Emits ZERO and ONE, and makes the variables x and n. */
void emit_start(struct emitter *emitter);

/* Each of these adds a step, and returns its value. */
uint32_t emit_constant(struct emitter *emitter, uint64_t value, enum c_type type);
uint32_t emit(struct emitter *emitter, enum operation operation, uint32_t a, uint32_t b);
uint32_t emit_choice(struct emitter *emitter, uint32_t condition, uint32_t a, uint32_t b);

/* The value as an unsigned type of so many bits holds it. */
uint32_t emit_cut(struct emitter *emitter, uint32_t value, unsigned bits);

/* NULL if there is none of that name. */
struct variable *emit_find(struct emitter *emitter, struct symbol name);

/* Finds or makes one. NULL after an error. */
struct variable *emit_variable(struct emitter *emitter, struct symbol name);

/* The variable's value. Running it is a fault in any lane that has not assigned it. */
uint32_t emit_read(struct emitter *emitter, const struct variable *variable);

/* Assigns where the code is live. Returns the value as assigned. */
uint32_t emit_assign(struct emitter *emitter, struct variable *variable, uint32_t value);

/*
 * parse.c: compiles the text into the emitter's program, or records an error. If the text assigns x
 * and then returns something else, the result is the step of x's last value. Otherwise it is 0.
 */
uint32_t parse(struct emitter *emitter, const char *text);

/* What C makes of an operation: its types, and whether its value can differ here: c_types.c. */

/* `int` has 32 bits and `long` 64, as on the systems that people paste code from. */
enum c_type c_type_of_constant(struct symbol constant);

/* The type that an unsigned variable of so many bits is promoted to. */
enum c_type c_type_of_variable(unsigned bits);

/* Whether the operands of such a step are first converted to one type. */
bool c_converts(enum operation operation);

/* Gives a step on those operands its type, its mask and its likeness, for a width of `bits`. */
void c_describe(struct step *step, const struct step *steps, unsigned bits);

#endif
