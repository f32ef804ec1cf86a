/*
 *   input   = { [declaration "="] value }
 *   value   = cycles | wrapper "(" value ")" | bracket numbers bracket | bracket { value } bracket
 *
 * Only the outermost bracket may hold values, which bounds the recursion.
 */
#include "foreign/notation.h"

#include "base/machine.h"
#include "foreign/bare.h"
#include "format/reader.h"

enum wrapping { AROUND_LIST, AROUND_ARRAY, SYMPY, MATHEMATICA };

static const struct wrapper {
	const char *name;
	enum wrapping wrapping;
	int usual_base;
} wrappers[] = {
	{ "PermList", AROUND_LIST, 1 },  { "Transformation", AROUND_LIST, 1 },
	{ "Vecsmall", AROUND_LIST, 1 },  { "array", AROUND_ARRAY, 0 },
	{ "np.array", AROUND_ARRAY, 0 }, { "numpy.array", AROUND_ARRAY, 0 },
	{ "Permutation", SYMPY, 0 },     { "Cycles", MATHEMATICA, 1 },
};

/* GAP prints no list for a transformation that moves nothing. */
#define GAP_IDENTITY "IdentityTransformation"

static bool read_value(struct notation *notation, bool outermost, int usual_base);

/* A dimension is decimal even under -f hex. */
static void
add_dimension(struct declaration *declaration, const struct token *token)
{
	uint64_t extent;

	declaration->unsized |= literal_value(token->text, 0, &extent) != NULL ||
	                        declaration->counted || extent > UINT32_MAX;
	declaration->size = min64(max64(declaration->size, 1), UINT32_MAX) * extent;
	declaration->counted = true;
}

static void
add_word(struct declaration *declaration, const struct lexer *lexer)
{
	if (declaration->words == 0) {
		declaration->meataxe = lexer_at(lexer, "permutation");
		declaration->not_c =
			lexer_at(lexer, "In") || lexer_at(lexer, "Out") || lexer_at(lexer, "local");
	} else {
		declaration->meataxe &= lexer_at(lexer, "degree");
	}
	declaration->words += declaration->words < 2;
}

void
declaration_add(struct declaration *declaration, const struct lexer *lexer)
{
	declaration->assigned = lexer_at(lexer, "=");
	if (lexer_at(lexer, "[")) {
		declaration->array = declaration->in_brackets = true;
		declaration->counted = false;
	} else if (lexer_at(lexer, "]")) {
		declaration->unsized |= !declaration->counted;
		declaration->in_brackets = false;
	} else if (declaration->in_brackets) {
		add_dimension(declaration, &lexer->token);
	} else if (lexer->token.kind == TOKEN_WORD) {
		add_word(declaration, lexer);
	}
}

static const struct wrapper *
wrapper_at(struct lexer *lexer)
{
	for (size_t i = 0; lexer->token.kind == TOKEN_WORD && i < COUNT_OF(wrappers); i++)
		if (lexer_at(lexer, wrappers[i].name) &&
		    lexer_peek(lexer) == (wrappers[i].wrapping == MATHEMATICA ? '[' : '('))
			return &wrappers[i];
	return NULL;
}

/* The bracket that closes the token, or NULL if that is no opening bracket. */
static const char *
closer_at(const struct lexer *lexer)
{
	return lexer_at(lexer, "[")   ? "]"
	       : lexer_at(lexer, "{") ? "}"
	       : lexer_at(lexer, "(") ? ")"
	                              : NULL;
}

bool
notation_opens(struct lexer *lexer)
{
	return closer_at(lexer) || wrapper_at(lexer) || lexer_at(lexer, GAP_IDENTITY);
}

bool
notation_expect(struct notation *notation, const char *mark)
{
	return lexer_at(notation->lexer, mark)
	               ? lexer_next(notation->lexer)
	               : lexer_refuse(notation->lexer, quote(mark, strlen(mark)).text);
}

/* NOLINTBEGIN(misc-no-recursion): at most two values deep; see the top of the file. */

static bool
read_items(struct notation *notation, const char *closer, int usual_base)
{
	struct lexer *const lexer = notation->lexer;

	for (uint64_t items = 0;; items++) {
		if (lexer->token.gap.semicolon || lexer->token.gap.separators > (items > 0))
			return fail_at(lexer->report, lexer->token.line,
			               "the list has an empty item, or ';' between items; part "
			               "them with single commas");
		if (lexer_at(lexer, closer))
			return lexer_next(lexer);
		if (!read_value(notation, false, usual_base))
			return false;
	}
}

static bool
read_brackets(struct notation *notation, bool outermost, int usual_base)
{
	struct lexer *const lexer = notation->lexer;
	const char *const closer = closer_at(lexer);

	if (!closer)
		return lexer_refuse(lexer, "a list");
	if (!lexer_next(lexer))
		return false;
	if (notation_opens(lexer) && !outermost)
		return fail_at(lexer->report, lexer->token.line,
		               "lists are nested too deep: a record is a flat list, or cycles such "
		               "as (0,1)(2,3)");
	if (notation_opens(lexer))
		return read_items(notation, closer, usual_base);
	if (notation->reading == READ_CYCLES)
		return lexer_refuse(lexer, "the cycles that -f asks for");
	lexer_unread(lexer);
	return list_read(notation, closer, usual_base);
}

static bool
skip_dtype(struct notation *notation)
{
	struct lexer *const lexer = notation->lexer;

	return !lexer_at(lexer, "dtype") ||
	       (lexer_next(lexer) && notation_expect(notation, "=") &&
	        (lexer->token.kind == TOKEN_WORD ? lexer_next(lexer)
	                                         : lexer_refuse(lexer, "a type")));
}

static bool
read_wrapped(struct notation *notation, const struct wrapper *wrapper, bool outermost)
{
	struct lexer *const lexer = notation->lexer;
	const bool array = wrapper->wrapping == AROUND_ARRAY;

	if (!lexer_next(lexer))
		return false;
	if (wrapper->wrapping == MATHEMATICA)
		return cycles_read_mathematica(notation);
	if (!lexer_next(lexer))
		return false;
	if (wrapper->wrapping == SYMPY && !lexer_at(lexer, "[")) {
		lexer_unread(lexer);
		return cycles_read(notation, true);
	}
	return read_brackets(notation, array && outermost, wrapper->usual_base) &&
	       (!array || skip_dtype(notation)) && notation_expect(notation, ")");
}

static bool
read_value(struct notation *notation, bool outermost, int usual_base)
{
	struct lexer *const lexer = notation->lexer;
	const struct wrapper *const wrapper = wrapper_at(lexer);

	if (wrapper)
		return read_wrapped(notation, wrapper, outermost);
	if (lexer_at(lexer, "(") && notation->reading != READ_LISTS)
		return cycles_read(notation, false);
	if (closer_at(lexer))
		return read_brackets(notation, outermost, usual_base);
	if (lexer_at(lexer, GAP_IDENTITY))
		return table_open(notation->table, DRAFT_LIST, 1, lexer->token.line) &&
		       lexer_next(lexer);
	if (lexer_at(lexer, "<"))
		return fail_at(
			lexer->report, lexer->token.line,
			"'<' opens a summary that leaves the map out; in GAP, use Print or String");
	if (lexer->token.kind == TOKEN_NUMBER && outermost && notation->table->draft_count > 0)
		return fail_at(lexer->report, lexer->token.line,
		               "%s stands outside brackets; if those before it hold an index, as R "
		               "prints, remove them",
		               quote(lexer->token.text, lexer->token.length).text);
	return lexer_refuse(lexer, "a list or cycles");
}

/* NOLINTEND(misc-no-recursion) */

/* Words that lead to no '=' on their line are junk among the data. */
static bool
read_declaration(struct lexer *lexer, struct declaration *declaration)
{
	const uint64_t line = lexer->token.line;
	const struct quote first = quote(lexer->token.text, lexer->token.length);

	do {
		declaration_add(declaration, lexer);
		if (!lexer_next(lexer))
			return false;
	} while (!declaration->assigned && lexer->token.kind != TOKEN_END &&
	         lexer->token.kind != TOKEN_BINARY && !lexer->token.first_on_line &&
	         (declaration->in_brackets || lexer->token.kind == TOKEN_WORD ||
	          lexer_at(lexer, "[") || lexer_at(lexer, "=")));
	return declaration->assigned ||
	       fail_at(lexer->report, line, "%s stands where a list or cycles should be",
	               first.text);
}

static bool
read_statement(struct notation *notation, struct declaration declaration)
{
	struct lexer *const lexer = notation->lexer;

	if (notation->reading == READ_ROWS && lexer->token.kind == TOKEN_NUMBER) {
		lexer_unread(lexer);
		return bare_read_records(lexer, notation->table, false);
	}
	if (!declaration.assigned && lexer->token.kind == TOKEN_WORD && !notation_opens(lexer) &&
	    !read_declaration(lexer, &declaration))
		return false;
	if (lexer_at(lexer, "{") && (declaration.array || declaration.words > 1) &&
	    !declaration.not_c && notation->reading != READ_CYCLES)
		return list_read_initialiser(notation, &declaration);
	return read_value(notation, true, NO_BASE);
}

bool
notation_load(struct reader *reader, enum reading reading)
{
	struct lexer *const lexer = &reader->lexer;
	struct notation notation = { .lexer = lexer, .table = &reader->table, .reading = reading };
	struct declaration first = reader->declaration;
	const struct token *const token = &lexer->token;

	if (!lexer_next(lexer))
		return false;
	for (; token->kind != TOKEN_END; first = (struct declaration){ 0 }) {
		if (!read_statement(&notation, first))
			return false;
		if (reading == READ_ROWS && token->kind != TOKEN_END && !token->first_on_line)
			return lexer_refuse(lexer, token->kind == TOKEN_WORD
			                                   ? "a number"
			                                   : "the end of the row");
		if (lexer_at(lexer, "(") && (reading == READ_ANY || reading == READ_CYCLES) &&
		    !token->gap.semicolon && token->gap.separators > 0)
			return fail_at(
				lexer->report, token->line,
				"a comma parts these cycles; remove it for one record, or put the "
				"records in [ ]");
	}
	return true;
}
