#include "expr/emit.h"

enum c_type
c_type_of_constant(struct symbol constant)
{
	const bool may_be_unsigned = constant.is_unsigned || constant.kind == SYMBOL_HEX;

	if (!constant.is_long && constant.value <= (may_be_unsigned ? UINT32_MAX : INT32_MAX))
		return constant.is_unsigned || constant.value > INT32_MAX ? C_UNSIGNED : C_INT;
	return constant.is_unsigned || constant.value > INT64_MAX ? C_UNSIGNED_LONG : C_LONG;
}

enum c_type
c_type_of_variable(unsigned bits)
{
	return bits <= 16 ? C_INT : bits <= 32 ? C_UNSIGNED : C_UNSIGNED_LONG;
}

static bool
is_test(enum operation operation)
{
	return operation >= OP_LESS && operation <= OP_EITHER;
}

bool
c_converts(enum operation operation)
{
	return !is_shift(operation) && operation != OP_BOTH && operation != OP_EITHER &&
	       operation != OP_ASSIGNED;
}

/* Arithmetic on small constants, such as (1 << 16) - 1, overflows in no type. */
static bool
stays_small(const struct step *step, const struct step *a, const struct step *b, uint64_t *value)
{
	if (a->operation != OP_CONSTANT || b->operation != OP_CONSTANT ||
	    (a->mask | b->mask) > INT32_MAX)
		return false;
	*value = step->operation == OP_ADD                    ? a->mask + b->mask
	         : step->operation == OP_SUBTRACT             ? a->mask - b->mask
	         : step->operation == OP_MULTIPLY             ? a->mask * b->mask
	         : step->operation == OP_LEFT && b->mask < 32 ? a->mask << b->mask
	                                                      : UINT64_MAX;
	return *value <= INT32_MAX;
}

/*
 * The low bits of a sum, a product or a left shift depend only on those of the operands. A test, a
 * division and a right shift depend on all of them.
 */
static enum likeness
likeness_of(const struct step *step, const struct step *steps, unsigned bits)
{
	const struct step *const a = &steps[step->a], *const b = &steps[step->b];
	const enum likeness both = a->likeness < b->likeness ? a->likeness : b->likeness;
	const enum operation operation = step->operation;

	if (is_shift(operation) &&
	    (b->operation != OP_CONSTANT || b->likeness < SAME || b->mask >= c_width(step->type)))
		return MAY_DIFFER;
	if (operation == OP_CHOOSE || operation == OP_ASSIGNED)
		return steps[step->live].likeness < SAME ? MAY_DIFFER
		       : both == SAME                    ? SAME_LOW_BITS
		                                         : both;
	if (is_test(operation))
		return both >= SAME ? SAME_AND_NARROW : MAY_DIFFER;
	if (operation == OP_RIGHT || operation == OP_DIVIDE || operation == OP_REMAINDER)
		return both < SAME           ? MAY_DIFFER
		       : a->likeness == SAME ? SAME_LOW_BITS
		                             : SAME_AND_NARROW;
	if (both == SAME_AND_NARROW && operation >= OP_AND && operation <= OP_XOR)
		return both;
	if (both == MAY_DIFFER || c_width(step->type) < bits)
		return MAY_DIFFER;
	return c_width(step->type) == bits && !c_is_signed(step->type) ? SAME_AND_NARROW
	                                                               : SAME_LOW_BITS;
}

void
c_describe(struct step *step, const struct step *steps, unsigned bits)
{
	const struct step *const a = &steps[step->a], *const b = &steps[step->b];
	const enum c_type type =
		c_converts(step->operation) && b->type > a->type ? b->type : a->type;
	uint64_t value;

	step->signed_operands = c_is_signed(type);
	step->type = is_test(step->operation) ? C_INT : type;
	step->mask = mask_of(c_width(step->type));
	step->likeness = likeness_of(step, steps, bits);
	if (a->likeness >= SAME && b->likeness >= SAME && stays_small(step, a, b, &value))
		*step = (struct step){ .operation = OP_CONSTANT,
			               .mask = value,
			               .type = type,
			               .likeness = value <= mask_of(bits) ? SAME_AND_NARROW
			                                                  : SAME_LOW_BITS };
}
