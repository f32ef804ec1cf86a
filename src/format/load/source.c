#include "format/load/source.h"

#include "base/machine.h"

/* A number takes at least two bytes of the file. Memory holds it as a label, then in the map. */
void
source_expect(const struct source *source, bool many)
{
	const uint64_t size = input_remaining(source->in);
	const uint64_t each =
		MAP_BYTES + 1 + max64(source->options->needs.cost.most, MAP_BYTES + 1);
	const uint64_t per_number = max64(each, many ? sizeof(struct raw_record) * 2 / 3 : 0);
	const uint64_t most = (size + INPUT_SIZE) / 2 * per_number;

	memory_expect(0, size == UINT64_MAX ? MEMORY_UNKNOWN : most);
}

bool
source_refuse_point(const struct lexer *lexer, const char *expected)
{
	const struct token *const token = lexer_token(lexer);
	uint64_t size;

	if (token->text[0] == '-' &&
	    !literal_value(token->text + 1, SPELL_POINT | SPELL_CODE, &size))
		return lexer_fail(lexer, "%s is negative; " ROOT_ADVICE, token_quote(token).text);
	return lexer_refuse_number(lexer, expected);
}

bool
source_check_end(const struct lexer *lexer)
{
	return lexer_token(lexer)->kind == TOKEN_END || source_refuse_point(lexer, "a number");
}
