#include "expr/emit.h"

#include <string.h>

#include "base/memory.h"

static uint32_t
add_step(struct emitter *emitter, struct step step)
{
	struct expr *const expr = emitter->expr;

	if (expr->step_count == EXPR_STEPS_MOST)
		report_error(emitter->report, 0, "the expression has more than %d operations",
		             EXPR_STEPS_MOST);
	if (emitter->report->failed)
		return ZERO;
	struct step *const steps =
		memory_grow(expr->steps, expr->step_count + 1, sizeof step, emitter->report);

	emitter->out_of_memory = !steps;
	if (!steps)
		return ZERO;
	expr->steps = steps;
	steps[expr->step_count] = step;
	return expr->step_count++;
}

uint32_t
emit_constant(struct emitter *emitter, uint64_t value)
{
	return add_step(emitter, (struct step){ .operation = OP_CONSTANT, .mask = value });
}

void
emit_start(struct emitter *emitter)
{
	(void)emit_constant(emitter, 0);
	emitter->live = emit_constant(emitter, 1);
	const uint32_t x =
		add_step(emitter, (struct step){ .operation = OP_X, .mask = UINT32_MAX });

	emitter->variables[0] = (struct variable){ symbol_at("x"), x, ONE, UINT64_MAX };
	emitter->variables[1] =
		(struct variable){ symbol_at("n"), emit_constant(emitter, emitter->expr->n), ONE,
		                   UINT64_MAX };
	emitter->variable_count = 2;
}

uint32_t
emit(struct emitter *emitter, enum operation operation, uint32_t a, uint32_t b)
{
	return add_step(emitter, (struct step){ operation, a, b, emitter->live, emitter->mask });
}

uint32_t
emit_choice(struct emitter *emitter, uint32_t condition, uint32_t a, uint32_t b)
{
	return add_step(emitter, (struct step){ OP_CHOOSE, a, b, condition, UINT64_MAX });
}

/* A step's mask covers all the bits that its value can have, so most cuts cost nothing. */
uint32_t
emit_cut(struct emitter *emitter, uint32_t value, uint64_t mask)
{
	mask &= emitter->mask;
	if (emitter->report->failed || (emitter->expr->steps[value].mask & ~mask) == 0)
		return value;
	return add_step(emitter, (struct step){ OP_OR, value, ZERO, ONE, mask });
}

struct variable *
emit_find(struct emitter *emitter, struct symbol name)
{
	for (size_t i = 0; i < emitter->variable_count; i++) {
		const struct symbol known = emitter->variables[i].name;

		if (known.length == name.length && memcmp(known.text, name.text, name.length) == 0)
			return &emitter->variables[i];
	}
	return NULL;
}

struct variable *
emit_variable(struct emitter *emitter, struct symbol name)
{
	struct variable *const known = emit_find(emitter, name);

	if (known)
		return known;
	if (emitter->variable_count == EXPR_VARIABLES_MOST) {
		report_error(emitter->report, 0, "the expression has more than %d variables",
		             EXPR_VARIABLES_MOST);
		return NULL;
	}
	emitter->variables[emitter->variable_count] =
		(struct variable){ name, ZERO, ZERO, UINT64_MAX };
	return &emitter->variables[emitter->variable_count++];
}

uint32_t
emit_read(struct emitter *emitter, const struct variable *variable)
{
	if (variable->assigned == ONE)
		return variable->value;
	return add_step(emitter, (struct step){ OP_ASSIGNED, variable->value, variable->assigned,
	                                        emitter->live, UINT64_MAX });
}

uint32_t
emit_assign(struct emitter *emitter, struct variable *variable, uint32_t value)
{
	const uint32_t live = emitter->live;

	value = emit_cut(emitter, value, variable->mask);
	variable->value = live == ONE ? value : emit_choice(emitter, live, value, variable->value);
	if (variable->assigned != ONE)
		variable->assigned =
			live == ONE ? ONE : emit(emitter, OP_EITHER, variable->assigned, live);
	return value;
}
