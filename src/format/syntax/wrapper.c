#include "format/syntax/wrapper.h"

#include "base/machine.h"

/* A wrapper that is not here is still read under -f list or -f cycles. The manual lists these. */
static const struct wrapper wrappers[] = {
	/* GAP */
	{ "PermList(", HOLDS_LIST, 1 },
	{ "Transformation(", HOLDS_LIST, 1 },
	{ "IdentityTransformation", HOLDS_NOTHING, 1 },
	{ "Group(", HOLDS_GENERATORS, 1 },
	{ "Semigroup(", HOLDS_GENERATORS, 1 },
	{ "Monoid(", HOLDS_GENERATORS, 1 },
	/* PARI */
	{ "Vecsmall(", HOLDS_LIST, 1 },
	/* NumPy and PyTorch */
	{ "array(", HOLDS_ARRAY, 0 },
	{ "np.array(", HOLDS_ARRAY, 0 },
	{ "numpy.array(", HOLDS_ARRAY, 0 },
	{ "tensor(", HOLDS_ARRAY, 0 },
	{ "torch.tensor(", HOLDS_ARRAY, 0 },
	/* SymPy */
	{ "Permutation(", HOLDS_EITHER, 0 },
	{ "PermutationGroup(", HOLDS_GENERATORS, 0 },
	/* Mathematica */
	{ "Cycles[", HOLDS_CYCLES, 1 },
	{ "PermutationGroup[", HOLDS_GENERATORS, 1 },
	/* R */
	{ "c(", HOLDS_NUMBERS, 1 },
};

const struct wrapper *
wrapper_at(struct lexer *lexer)
{
	const struct token *const token = lexer_token(lexer);

	for (size_t i = 0; token->kind == TOKEN_WORD && i < COUNT_OF(wrappers); i++) {
		const char *const name = wrappers[i].name;

		if (strncmp(name, token->text, token->length) != 0)
			continue;
		const char *const rest = name + token->length;

		if (wrappers[i].holding == HOLDS_NOTHING
		            ? !rest[0]
		            : strlen(rest) == 1 && lexer_peek(lexer) == rest[0])
			return &wrappers[i];
	}
	return NULL;
}

const char *
closer_at(const struct lexer *lexer)
{
	const struct token *const token = lexer_token(lexer);
	const int mark = token->kind == TOKEN_MARK ? token->text[0] : 0;

	return mark == '[' ? "]" : mark == '{' ? "}" : mark == '(' ? ")" : NULL;
}

bool
is_closer(const struct lexer *lexer)
{
	const struct token *const token = lexer_token(lexer);

	return token->kind == TOKEN_MARK && strchr("]})", token->text[0]);
}

bool
value_starts(struct lexer *lexer)
{
	return closer_at(lexer) || wrapper_at(lexer);
}
