/* Each step is one tight loop over a block, whose points share the cost of interpreting. */
#include <inttypes.h>

#include "base/machine.h"
#include "base/memory.h"
#include "expr/step.h"

/* The first fault of the least lane that has one. */
struct fault {
	size_t lane;
	const char *what;
};

/* A fixed count, and arrays that cannot overlap, let compilers vectorise these loops. */
#define EACH(value) \
	for (size_t i = 0; i < LANES; i++) \
	(out[i] = mask & (value))

bool
expr_prepare(struct expr *expr, struct report *report)
{
	expr->values = memory_get(expr->step_count, sizeof *expr->values, report);
	for (uint32_t s = 0; expr->values && s < expr->step_count; s++)
		for (size_t i = 0; expr->steps[s].operation == OP_CONSTANT && i < LANES; i++)
			expr->values[s].at[i] = expr->steps[s].mask;
	return expr->values != NULL;
}

void
expr_free(struct expr *expr)
{
	memory_free(expr->steps);
	memory_free(expr->values);
	*expr = (struct expr){ 0 };
}

/* `steady` says that b is the same in all lanes. */
static void
compute(const struct step *step, uint64_t *restrict out, const uint64_t *restrict a,
        const uint64_t *restrict b, const uint64_t *restrict live, bool steady)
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
	case OP_LEFT:      if (steady) EACH(a[i] << shift); else EACH(a[i] << (b[i] & 63)); break;
	case OP_RIGHT:     if (steady) EACH(a[i] >> shift); else EACH(a[i] >> (b[i] & 63)); break;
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

/* Every fault is a b outside some range. */
static void
find_fault(struct fault *fault, enum operation operation, const uint64_t *b, const uint64_t *live,
           bool steady)
{
	const bool shifts = operation == OP_LEFT || operation == OP_RIGHT;
	const bool divides = operation == OP_DIVIDE || operation == OP_REMAINDER;
	const uint64_t least = !shifts, most = shifts ? 63 : UINT64_MAX;

	if ((!shifts && !divides && operation != OP_ASSIGNED) ||
	    (steady && b[0] >= least && b[0] <= most))
		return;
	for (size_t i = 0; i < fault->lane; i++)
		if ((b[i] < least || b[i] > most) && live[i])
			*fault = (struct fault){
				i, shifts    ? "shifts by more than 63"
				   : divides ? "divides by zero"
					     : "reads a variable that it has not assigned"
			};
}

static struct fault
run_block(const struct expr *expr, uint64_t first, size_t count)
{
	struct lanes *const values = expr->values;
	struct fault fault = { .lane = count };

	for (uint32_t s = 0; s < expr->step_count; s++) {
		const struct step *const step = &expr->steps[s];
		const bool steady = expr->steps[step->b].operation == OP_CONSTANT;

		if (step->operation == OP_X) {
			for (size_t i = 0; i < LANES; i++)
				values[s].at[i] = first + i;
		} else if (step->operation != OP_CONSTANT) {
			compute(step, values[s].at, values[step->a].at, values[step->b].at,
			        values[step->live].at, steady);
			find_fault(&fault, step->operation, values[step->b].at,
			           values[step->live].at, steady);
		}
	}
	return fault;
}

bool
expr_tabulate(struct expr *expr, uint64_t first, uint32_t *successors, size_t count,
              struct report *report)
{
	const uint64_t *const results = expr->values[expr->result].at, n = expr->n;

	for (size_t done = 0; done < count; done += LANES) {
		const struct fault fault =
			run_block(expr, first + done, min_size(count - done, LANES));

		UNROLLED
		for (size_t i = 0; i < fault.lane; i++) {
			if (results[i] >= n)
				return fail(report,
				            "at x = %" PRIu64 " the result is %" PRIu64
				            ", not below N = %" PRIu64
				            "; reduce it with %% n, or cut it with -w",
				            first + done + i, results[i], n);
			successors[done + i] = (uint32_t)results[i];
		}
		if (fault.what)
			return fail(report, "at x = %" PRIu64 " the expression %s",
			            first + done + fault.lane, fault.what);
	}
	return true;
}
