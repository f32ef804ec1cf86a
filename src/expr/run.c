/* Each step is one tight loop over a block, whose points share the cost of interpreting. */

#include "base/memory.h"
#include "expr/program.h"

/* A fixed count, and arrays that cannot overlap, let compilers vectorise these loops. */
#define EACH(value) \
	for (size_t i = 0; i < LANES; i++) \
	(out[i] = mask & (value))

void
program_prepare(struct program *program)
{
	if (program->step_count == 0)
		return;
	program->values = memory_get(program->step_count, sizeof *program->values);
	for (uint32_t s = 0; s < program->step_count; s++)
		for (size_t i = 0; program->steps[s].operation == OP_CONSTANT && i < LANES; i++)
			program->values[s].at[i] = program->steps[s].mask;
}

void
program_free(struct program *program)
{
	memory_free(program->steps);
	memory_free(program->values);
	*program = (struct program){ 0 };
}

/* Only these operations differ for signed operands. False for any other. */
static bool
compute_signed(const struct step *step, uint64_t *out, const int64_t *a, const int64_t *b)
{
	const uint64_t mask = step->mask;

	/* clang-format off */
	switch (step->operation) {
	case OP_DIVIDE:    EACH(b[i] == -1 ? -(uint64_t)a[i] : (uint64_t)(b[i] ? a[i] / b[i] : 0)); break;
	case OP_REMAINDER: EACH((uint64_t)(b[i] && b[i] != -1 ? a[i] % b[i] : 0)); break;
	case OP_RIGHT:     EACH((uint64_t)(a[i] < 0 ? ~(~a[i] >> (b[i] & 63)) : a[i] >> (b[i] & 63))); break;
	case OP_LESS:      EACH(a[i] < b[i]); break;
	case OP_AT_MOST:   EACH(a[i] <= b[i]); break;
	case OP_MORE:      EACH(a[i] > b[i]); break;
	case OP_AT_LEAST:  EACH(a[i] >= b[i]); break;
	default:           return false;
	}
	/* clang-format on */
	return true;
}

static void
extend_sign(uint64_t *out)
{
	const uint64_t sign = UINT64_C(1) << 31;

	for (size_t i = 0; i < LANES; i++)
		out[i] = ((out[i] & UINT32_MAX) ^ sign) - sign;
}

static void
compute(const struct step *step, uint64_t *restrict out, const uint64_t *restrict a,
        const uint64_t *restrict b, const uint64_t *restrict live, bool constant_b)
{
	const uint64_t mask = step->mask;
	const unsigned shift = b[0] & 63;

	/* clang-format off */
	switch (step->operation) {
	case OP_ADD:       EACH(a[i] + b[i]); break;
	case OP_SUBTRACT:  EACH(a[i] - b[i]); break;
	case OP_MULTIPLY:  EACH(a[i] * b[i]); break;
	case OP_DIVIDE:    EACH(b[i] ? a[i] / b[i] : 0); break;
	case OP_REMAINDER: EACH(b[i] ? a[i] % b[i] : 0); break;
	case OP_AND:       EACH(a[i] & b[i]); break;
	case OP_OR:        EACH(a[i] | b[i]); break;
	case OP_XOR:       EACH(a[i] ^ b[i]); break;
	case OP_LEFT:      if (constant_b) EACH(a[i] << shift); else EACH(a[i] << (b[i] & 63)); break;
	case OP_RIGHT:     if (constant_b) EACH(a[i] >> shift); else EACH(a[i] >> (b[i] & 63)); break;
	case OP_LESS:      EACH(a[i] < b[i]); break;
	case OP_AT_MOST:   EACH(a[i] <= b[i]); break;
	case OP_MORE:      EACH(a[i] > b[i]); break;
	case OP_AT_LEAST:  EACH(a[i] >= b[i]); break;
	case OP_EQUAL:     EACH(a[i] == b[i]); break;
	case OP_UNEQUAL:   EACH(a[i] != b[i]); break;
	case OP_BOTH:      EACH((uint64_t)(a[i] != 0) & (b[i] != 0)); break;
	case OP_EITHER:    EACH((a[i] | b[i]) != 0); break;
	case OP_CHOOSE:    EACH(b[i] ^ ((a[i] ^ b[i]) & -(uint64_t)(live[i] != 0))); break;
	case OP_ASSIGNED:  EACH(a[i]); break;
	case OP_CONSTANT:
	case OP_X:         break;
	}
	/* clang-format on */
}

/*
 * Every fault is a second operand out of range: a divisor of 0, too long a shift, or a flag of
 * assignment that is 0. *fault is replaced only by one in an earlier lane.
 */
static void
find_fault(struct fault *fault, const struct step *step, const uint64_t *b, const uint64_t *live,
           bool constant_b)
{
	const enum operation operation = step->operation;
	const bool shifts = is_shift(operation);
	const bool divides = operation == OP_DIVIDE || operation == OP_REMAINDER;
	const uint64_t least = !shifts, most = shifts ? c_width(step->type) - 1 : UINT64_MAX;

	if ((!shifts && !divides && operation != OP_ASSIGNED) ||
	    (constant_b && b[0] >= least && b[0] <= most))
		return;
	for (size_t i = 0; i < fault->lane; i++)
		if ((b[i] < least || b[i] > most) && live[i])
			*fault = (struct fault){
				i, shifts    ? "shifts by more than 63"
				   : divides ? "divides by zero"
					     : "reads a variable that it has not assigned"
			};
}

/* A number just below 2^64 is a negative one that has wrapped, which only a power of 2 forgives. */
static void
find_negative_remainder(struct fault *fault, const uint64_t *a, const uint64_t *b,
                        const uint64_t *live)
{
	for (size_t i = 0; i < fault->lane; i++)
		if (a[i] >> 32 == UINT32_MAX && (b[i] & (b[i] - 1)) != 0 && live[i])
			*fault =
				(struct fault){ i,
				                "takes % of a number below 0, which wraps at 2^64; "
				                "add the modulus first, as in (x + n - 3) % n" };
}

struct fault
program_run(const struct program *program, uint64_t first, size_t count)
{
	struct values *const values = program->values;
	struct fault fault = { .lane = count };

	for (uint32_t s = 0; s < program->step_count; s++) {
		const struct step *const step = &program->steps[s];
		const uint64_t *const a = values[step->a].at, *const b = values[step->b].at;
		const bool constant_b = program->steps[step->b].operation == OP_CONSTANT;

		for (size_t i = 0; step->operation == OP_X && i < LANES; i++)
			values[s].at[i] = first + i;
		if (step->operation == OP_X || step->operation == OP_CONSTANT)
			continue;
		if (!step->signed_operands ||
		    !compute_signed(step, values[s].at, (const int64_t *)a, (const int64_t *)b))
			compute(step, values[s].at, a, b, values[step->live].at, constant_b);
		if (step->type == C_INT)
			extend_sign(values[s].at);
		find_fault(&fault, step, b, values[step->live].at, constant_b);
		if (step->operation == OP_REMAINDER && program->steps[step->a].may_be_negative)
			find_negative_remainder(&fault, a, b, values[step->live].at);
	}
	return fault;
}
