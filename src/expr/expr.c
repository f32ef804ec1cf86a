#include "expr/expr.h"

#include <inttypes.h>

#include "base/machine.h"
#include "expr/emit.h"

#define USE_STEP2SUCC "step2succ runs C as C"

/* `t < 0` is never true of an unsigned t, so it was written for a signed one. */
static bool
tests_sign(const struct program *program)
{
	for (uint32_t s = 0; s < program->step_count; s++) {
		const struct step *const step = &program->steps[s];
		const bool on_right = step->operation == OP_LESS || step->operation == OP_AT_LEAST;
		const bool on_left = step->operation == OP_MORE || step->operation == OP_AT_MOST;
		const struct step *const bound = &program->steps[on_right ? step->b : step->a];

		if ((on_right || on_left) && bound->operation == OP_CONSTANT && bound->mask == 0)
			return true;
	}
	return false;
}

static void
mark_negatives(struct program *program)
{
	for (struct step *step = program->steps; step < program->steps + program->step_count;
	     step++) {
		const enum operation operation = step->operation;
		const bool passes = operation == OP_ADD || operation == OP_MULTIPLY ||
		                    operation == OP_CHOOSE || operation == OP_ASSIGNED;

		step->may_be_negative = operation == OP_SUBTRACT ||
		                        (passes && (program->steps[step->a].may_be_negative ||
		                                    program->steps[step->b].may_be_negative));
	}
}

bool
expr_compile(struct expr *expr, const char *text, uint64_t n, unsigned bits, struct report *report)
{
	struct emitter own = { .program = &expr->own, .report = report, .bits = bits, .n = n };
	struct emitter as_c = {
		.program = &expr->as_c, .report = report, .bits = bits, .n = n, .as_c = true
	};

	*expr = (struct expr){ .n = n, .mask = mask_of(bits) };
	expr->state = parse(&own, text);
	if (report->failed)
		return false;
	mark_negatives(&expr->own);
	(void)parse(&as_c, text);
	if (expr->as_c.steps && expr->as_c.steps[expr->as_c.result].likeness >= SAME_LOW_BITS)
		program_free(&expr->as_c);
	program_prepare(&expr->own);
	program_prepare(&expr->as_c);
	return !report->failed;
}

void
expr_free(struct expr *expr)
{
	program_free(&expr->own);
	program_free(&expr->as_c);
}

static bool
subtracts(const struct program *program)
{
	for (uint32_t s = 0; s < program->step_count; s++)
		if (program->steps[s].operation == OP_SUBTRACT)
			return true;
	return false;
}

/* A result just below 2^bits is most likely a negative number that has wrapped. */
static bool
refuse_result(const struct expr *expr, uint64_t x, uint64_t result, struct report *report)
{
	const uint64_t below = -result & expr->mask;

	if (below < result && below <= max64(expr->n, expr->mask >> 32) && subtracts(&expr->own))
		return fail(report,
		            "at x = %" PRIu64 " the result is negative, -%" PRIu64
		            "; add n where it is, or for code with signed types use step2succ",
		            x, below);
	return fail(report,
	            "at x = %" PRIu64 " the result is %" PRIu64 ", not below N = %" PRIu64
	            "; reduce it with %% n, or cut it with -w",
	            x, result, expr->n);
}

/* C's result is cut to the width too, as returning it would. */
static void
compare_with_c(struct expr *expr, uint64_t first, const uint32_t *successors, size_t count,
               struct report *report)
{
	const struct fault fault = program_run(&expr->as_c, first, count);
	const uint64_t *const results = expr->as_c.values[expr->as_c.result].at;
	size_t i = 0;

	while (i < fault.lane && ((results[i] ^ successors[i]) & expr->mask) == 0)
		i++;
	if (i == count)
		return;
	if (i == fault.lane)
		report_note(report, 0,
		            "at x = %" PRIu64 " this is undefined with C's types; " USE_STEP2SUCC,
		            first + i);
	else
		report_note(report, 0,
		            "at x = %" PRIu64 " the result is %" PRIu32
		            ", but C's types would make it %" PRIu64 "; " USE_STEP2SUCC,
		            first + i, successors[i], results[i] & expr->mask);
	program_free(&expr->as_c);
	expr->state = 0;
}

/* The note waits for the last point, since one on a difference from C would take its place. */
static void
compare_with_state(struct expr *expr, uint64_t first, const uint32_t *successors, size_t count,
                   struct report *report)
{
	const uint64_t *const states = expr->own.values[expr->state].at;

	for (size_t i = 0; !expr->returns_other && i < count; i++)
		expr->returns_other =
			successors[i] != states[i] && successors[i] != states[i] % expr->n;
	if (expr->returns_other && first + count == expr->n)
		report_note(report, 0,
		            "x is assigned, but the successor is what is returned; if x is a "
		            "generator's state, end in 'return x %% n', or use step2succ");
}

bool
expr_tabulate(struct expr *expr, uint64_t first, uint32_t *successors, size_t count,
              struct report *report)
{
	const uint64_t *const results = expr->own.values[expr->own.result].at, n = expr->n;

	if (first == 0 && tests_sign(&expr->own))
		return fail(report, "the expression tests for a sign, but every value is unsigned "
		                    "here; " USE_STEP2SUCC);
	for (size_t done = 0; done < count; done += LANES) {
		const struct fault fault =
			program_run(&expr->own, first + done, min_size(count - done, LANES));

		UNROLLED
		for (size_t i = 0; i < fault.lane; i++) {
			if (results[i] >= n)
				return refuse_result(expr, first + done + i, results[i], report);
			successors[done + i] = (uint32_t)results[i];
		}
		if (expr->as_c.steps)
			compare_with_c(expr, first + done, successors + done, fault.lane, report);
		if (expr->state)
			compare_with_state(expr, first + done, successors + done, fault.lane,
			                   report);
		if (fault.what)
			return fail(report, "at x = %" PRIu64 " the expression %s",
			            first + done + fault.lane, fault.what);
	}
	return true;
}
