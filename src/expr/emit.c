#include "expr/emit.h"

#include <string.h>

#include "base/memory.h"

/* With C's types, conversions add steps. The limit is for the user's operations alone. */
static uint32_t
add_step(struct emitter *emitter, struct step step)
{
	struct program *const program = emitter->program;

	if (program->step_count == EXPR_STEPS_MOST && !emitter->as_c)
		report_error(emitter->report, 0, "the expression has more than %d operations",
		             EXPR_STEPS_MOST);
	if (emitter->report->failed)
		return ZERO;
	memory_extend(&program->steps, program->step_count + 1);
	step.type = emitter->as_c ? step.type : C_UNSIGNED_LONG;
	program->steps[program->step_count] = step;
	return program->step_count++;
}

uint32_t
emit_constant(struct emitter *emitter, uint64_t value, enum c_type type)
{
	const bool narrow =
		value <= mask_of(emitter->bits) && (type != C_INT || value <= INT32_MAX);

	return add_step(emitter, (struct step){ OP_CONSTANT, .mask = value, .type = type,
	                                        .likeness = narrow ? SAME_AND_NARROW : SAME });
}

void
emit_start(struct emitter *emitter)
{
	const unsigned bits = emitter->bits;
	const enum c_type type = c_type_of_variable(bits);

	(void)emit_constant(emitter, 0, C_INT);
	emitter->live = emit_constant(emitter, 1, C_INT);
	const uint32_t x =
		add_step(emitter, (struct step){ OP_X, .mask = UINT32_MAX, .type = type,
	                                         .likeness = emitter->n - 1 <= mask_of(bits)
	                                                             ? SAME_AND_NARROW
	                                                             : SAME });
	const uint32_t n = emit_constant(emitter, emitter->n,
	                                 emitter->n > UINT32_MAX ? C_UNSIGNED_LONG : type);

	emitter->variables[0] = (struct variable){ symbol_at("x"), x, ONE, bits };
	emitter->variables[1] = (struct variable){ symbol_at("n"), n, ONE, bits };
	emitter->variable_count = 2;
}

/* C makes an int unsigned to meet an unsigned int. Its other conversions change no bit here. */
static uint32_t
converted(struct emitter *emitter, uint32_t value, uint32_t other)
{
	const struct step *const steps = emitter->program->steps;

	if (steps[value].type != C_INT || steps[other].type != C_UNSIGNED ||
	    steps[value].likeness == SAME_AND_NARROW)
		return value;
	const enum likeness likeness = emitter->bits <= 32 && steps[value].likeness > MAY_DIFFER
	                                       ? SAME_LOW_BITS
	                                       : MAY_DIFFER;

	return add_step(emitter, (struct step){ OP_OR, value, ZERO, ONE, UINT32_MAX,
	                                        .type = C_UNSIGNED, .likeness = likeness });
}

static uint32_t
add_operation(struct emitter *emitter, struct step step)
{
	if (emitter->as_c && !emitter->report->failed && c_converts(step.operation)) {
		step.a = converted(emitter, step.a, step.b);
		step.b = converted(emitter, step.b, step.a);
	}
	if (emitter->as_c && !emitter->report->failed)
		c_describe(&step, emitter->program->steps, emitter->bits);
	return add_step(emitter, step);
}

uint32_t
emit(struct emitter *emitter, enum operation operation, uint32_t a, uint32_t b)
{
	return add_operation(emitter, (struct step){ operation, a, b, emitter->live,
	                                             .mask = mask_of(emitter->bits) });
}

uint32_t
emit_choice(struct emitter *emitter, uint32_t condition, uint32_t a, uint32_t b)
{
	return add_operation(emitter, (struct step){ OP_CHOOSE, a, b, condition,
	                                             .mask = mask_of(emitter->bits) });
}

/* A step's mask covers all the bits that its value can have, so most cuts cost nothing. */
uint32_t
emit_cut(struct emitter *emitter, uint32_t value, unsigned bits)
{
	const uint64_t mask = mask_of(bits) & (emitter->as_c ? UINT64_MAX : mask_of(emitter->bits));

	if (emitter->report->failed)
		return value;
	const struct step *const step = &emitter->program->steps[value];
	const bool whole = step->likeness == SAME_AND_NARROW || bits <= emitter->bits;

	if (!emitter->as_c && (step->mask & ~mask) == 0)
		return value;
	return add_step(emitter,
	                (struct step){ OP_OR, value, ZERO, ONE, mask,
	                               .type = c_type_of_variable(bits),
	                               .likeness = step->likeness == MAY_DIFFER ? MAY_DIFFER
	                                           : whole                      ? SAME_AND_NARROW
	                                                                        : SAME_LOW_BITS });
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
		(struct variable){ name, ZERO, ZERO, emitter->bits };
	return &emitter->variables[emitter->variable_count++];
}

uint32_t
emit_read(struct emitter *emitter, const struct variable *variable)
{
	if (variable->assigned == ONE)
		return variable->value;
	return emit(emitter, OP_ASSIGNED, variable->value, variable->assigned);
}

uint32_t
emit_assign(struct emitter *emitter, struct variable *variable, uint32_t value)
{
	const uint32_t live = emitter->live;

	value = emit_cut(emitter, value, variable->bits);
	variable->value =
		live == ONE
			? value
			: add_operation(emitter, (struct step){ OP_CHOOSE, value, variable->value,
	                                                        live, .mask = UINT64_MAX });
	if (variable->assigned != ONE)
		variable->assigned =
			live == ONE ? ONE : emit(emitter, OP_EITHER, variable->assigned, live);
	return value;
}
