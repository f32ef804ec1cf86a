/*
 * A compiled expression is a list of steps without branches, each computing a value from earlier
 * ones. Both sides of a choice are computed, and a step that can fail is told where it counts.
 */
#ifndef EXPR_STEP_H
#define EXPR_STEP_H

#include "expr/expr.h"

enum operation {
	OP_CONSTANT,
	OP_X,
	OP_ADD,
	OP_SUBTRACT,
	OP_MULTIPLY,
	OP_DIVIDE,
	OP_REMAINDER,
	OP_AND,
	OP_OR,
	OP_XOR,
	OP_LEFT,
	OP_RIGHT,
	OP_LESS,
	OP_AT_MOST,
	OP_MORE,
	OP_AT_LEAST,
	OP_EQUAL,
	OP_UNEQUAL,
	OP_BOTH,
	OP_EITHER,
	OP_CHOOSE,   /* live ? a : b */
	OP_ASSIGNED, /* a, but it fails where b is 0 */
};

struct step {
	enum operation operation;
	uint32_t a, b;
	uint32_t live; /* the step that is not 0 where this one counts */
	uint64_t mask; /* cuts the result; for a constant, its value */
};

/* Points in a block: few enough that the values of a short expression stay in the first cache. */
enum { LANES = 256 };

struct lanes {
	uint64_t at[LANES];
};

/* Gives compiled steps the memory for their values. */
bool expr_prepare(struct expr *expr, struct report *report);

#endif
