/* Each point beside its successor: in two columns, in a list of pairs, or in a dictionary. */
#include "format/foreign/formats.h"
#include "format/load/handover.h"
#include "format/syntax/grid.h"
#include "format/syntax/wrapper.h"

static bool
take_label(const struct source *source)
{
	const struct token *const token = lexer_token(source->lexer);

	if (token->kind != TOKEN_NUMBER)
		return source_refuse_point(source->lexer, "a number");
	return pending_add(source->pending, &token->value, 1, token->line) &&
	       lexer_next(source->lexer);
}

/* `(0, 2)` or `[0, 2]`, or in a dictionary `0: 2`. */
static bool
read_pair(const struct source *source)
{
	struct lexer *const lexer = source->lexer;
	const char *const closer = closer_at(lexer);

	if (!closer)
		return take_label(source) && lexer_expect(lexer, ":") && take_label(source);
	return lexer_next(lexer) && take_label(source) && take_label(source) &&
	       lexer_expect(lexer, closer);
}

/* Each list of pairs, or dictionary, is a record. */
static bool
load_bracketed(struct source *source)
{
	struct lexer *const lexer = source->lexer;

	lexer_spell(lexer, SPELL_POINT | SPELL_CODE);
	while (lexer_token(lexer)->kind != TOKEN_END) {
		const char *const closer = closer_at(lexer);

		if (!closer)
			return lexer_refuse(lexer, "a list of pairs");
		pending_open(source->pending, RAW_PAIRS, 1, lexer_token(lexer)->line);
		if (!lexer_next(lexer))
			return false;
		while (!lexer_at(lexer, closer))
			if (!read_pair(source))
				return false;
		if (!handover_offer(source) || !lexer_next(lexer))
			return false;
	}
	return true;
}

static bool
load(struct source *source)
{
	struct grid grid;

	if (closer_at(source->lexer))
		return load_bracketed(source);
	if (!grid_read_list(&grid, source))
		return false;
	if (!grid_has_columns(&grid, 2))
		return fail_at(source->in->report,
		               grid.first_width == 2 ? grid.ragged_line : grid.line,
		               "this row does not hold two numbers, a point and its successor");
	pending_take_pairs(source->pending, source->heading_reversed);
	return true;
}

const struct format pairs_format = {
	.name = "pairs",
	.load = load,
};
