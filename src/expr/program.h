/*
 * A compiled expression is a list of steps without branches, each computing a value from earlier
 * ones. Both sides of a choice are computed, so a step that can fail names the step
 * that says in which points C would run it. A lane is one point of a block.
 */
#ifndef EXPR_PROGRAM_H
#define EXPR_PROGRAM_H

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

static inline bool
is_shift(enum operation operation)
{
	return operation == OP_LEFT || operation == OP_RIGHT;
}

/* C's types after promotion, in order: two operands are converted to the later type. */
enum c_type { C_INT, C_UNSIGNED, C_LONG, C_UNSIGNED_LONG };

static inline bool
c_is_signed(enum c_type type)
{
	return type == C_INT || type == C_LONG;
}

static inline unsigned
c_width(enum c_type type)
{
	return type >= C_LONG ? 64 : 32;
}

/* How a step's value with C's types is known to compare with its value in the language. */
enum likeness {
	MAY_DIFFER,
	SAME_LOW_BITS, /* as many as the width has */
	SAME,
	SAME_AND_NARROW, /* it fits the width, too */
};

static inline uint64_t
mask_of(unsigned bits)
{
	return UINT64_MAX >> (64 - bits);
}

struct step {
	enum operation operation;
	uint32_t a, b;
	uint32_t live; /* the step that is not 0 in the lanes where C would run this one */
	uint64_t mask; /* cuts the result; for a constant, its value */

	bool may_be_negative; /* a subtraction reaches it through nothing but + - * and choices */

	/* In the language's own program, every type is C_UNSIGNED_LONG. */
	enum c_type type; /* of the result, which if signed is extended to 64 bits */
	bool signed_operands;
	enum likeness likeness;
};

/* Points in a block: few enough that the values of a short expression stay in the first cache. */
enum { LANES = 256 };

struct values {
	uint64_t at[LANES];
};

/* Gives compiled steps the memory for their values. */
void program_prepare(struct program *program);
void program_free(struct program *program);

/*
 * The first fault of the least lane that has one. If none has, `lane` is the count of points and
 * `what` is NULL.
 */
struct fault {
	size_t lane;
	const char *what;
};

/* Computes all values for count <= LANES points. */
struct fault program_run(const struct program *program, uint64_t first, size_t count);

#endif
