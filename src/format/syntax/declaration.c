#include "format/syntax/declaration.h"

#include "base/machine.h"
#include "format/syntax/wrapper.h"
#include "text/heading.h"

/* A dimension is decimal even under -f hex. */
static void
add_extent(struct declaration *declaration, const struct token *token)
{
	uint64_t extent;

	declaration->unsized |=
		literal_value(token->text, 0, &extent) != NULL || extent > UINT32_MAX;
	declaration->size = min64(max64(declaration->size, 1), UINT32_MAX) * extent;
}

/* Whether these directives leave a branch open that the compiler may well skip. */
static bool
opens_branch(const char *remarks)
{
	static const char *const directives[] = { "#if 0", "#else", "#elif" };

	for (size_t i = 0; i < COUNT_OF(directives); i++)
		if (strstr(remarks, directives[i]) &&
		    !strstr(strstr(remarks, directives[i]), "#endif"))
			return true;
	return false;
}

bool
declaration_read(struct declaration *declaration, struct lexer *lexer, size_t tokens, char *name)
{
	const struct token *const token = lexer_token(lexer);
	bool bracketed = false, assigned = false;
	size_t inside = 0; /* tokens in the brackets at hand */

	declaration->conditional |= opens_branch(token->remarks);
	for (; tokens > 0; tokens--) {
		/* The name is the last word before a type: `p: number[] =`, `p = new int[]`. */
		if (lexer_at(lexer, ":") || (assigned && lexer_at(lexer, "new")))
			name = NULL;
		assigned = lexer_at(lexer, "=");
		declaration->assigns = assigned && !token->after_colon;
		if (name && !bracketed && token->kind == TOKEN_WORD && !lexer_at(lexer, "return"))
			memcpy(name, token->text, token->length + 1);
		if (lexer_at(lexer, "[")) {
			declaration->array = bracketed = true;
			inside = 0;
		} else if (lexer_at(lexer, "]")) {
			declaration->unsized |= inside != 1;
			bracketed = false;
		} else if (bracketed) {
			add_extent(declaration, token);
			inside++;
		} else if (token->kind == TOKEN_WORD && declaration->words++ == 0) {
			declaration->not_c = lexer_at(lexer, "In") || lexer_at(lexer, "Out") ||
			                     lexer_at(lexer, "local");
		}
		if (!lexer_next(lexer))
			return false;
	}
	return true;
}

size_t
declaration_dimensions(struct lexer *lexer)
{
	enum { DIMENSIONS_MOST = 8 };

	if (!lexer_at(lexer, "["))
		return 0;
	struct lexer *const preview = lexer_preview(lexer);
	const struct token *const token = lexer_token(preview);
	size_t tokens = 0;

	for (size_t i = 0; i < DIMENSIONS_MOST && lexer_at(preview, "["); i++, tokens += 2) {
		if (!lexer_next(preview) || closer_at(preview))
			return 0;
		if (!lexer_at(preview, "]") &&
		    !(++tokens && lexer_next(preview) && lexer_at(preview, "]")))
			return 0;
		if (!lexer_next(preview) || token->first_on_line)
			return 0;
	}
	return lexer_at(preview, "{") || (token->gap.empty && heading_opens(token)) ? tokens : 0;
}
