/*
 * The MeatAxe keeps matrices in files that look just like its permutations. The text starts with a
 * mode, the size of the field, and the numbers of rows and columns; the binary form with the last
 * three of those.
 */
#include "base/machine.h"
#include "format/foreign/formats.h"
#include "format/syntax/lookahead.h"

enum { MODE_DIGITS = 1, MODE_ONE_A_ROW = 2, MODE_LAST = 6, DIGITS_A_LINE = 80 };

bool
meataxe_refuse_matrix(struct source *source)
{
	return fail(source->in->report,
	            "this is a matrix of the MeatAxe's; only its permutations are maps");
}

bool
meataxe_starts_matrix(struct lexer *lexer)
{
	const struct token *token = lexer_token(lexer);
	uint64_t header[2];

	if (token->value != MODE_DIGITS || !lookahead_matches(lexer, "# # # #", header) ||
	    header[1] < 2 || header[1] > 9)
		return false;
	struct lexer *const preview = lexer_preview(lexer);

	token = lexer_token(preview);
	const uint64_t columns = lookahead_skip(preview, 3) ? token->value : 0;

	return columns > 1 && lexer_next(preview) && token->first_on_line &&
	       token->length == min64(columns, DIGITS_A_LINE) &&
	       strspn(token->text, "012345678") == token->length && lexer_next(preview) &&
	       (token->first_on_line || token->kind == TOKEN_END);
}

/* A square matrix has two equal numbers in its header, so no permutation is taken for one. */
bool
meataxe_fits_matrix(const struct grid *grid, const struct raw_record *rest)
{
	const uint64_t mode = grid->head[0], rows = grid->head[2], columns = grid->head[3];

	if (grid->first_width != 4 || grid->rows == 1 || rows != columns || rows > UINT32_MAX)
		return false;
	return mode == MODE_ONE_A_ROW ? raw_size(rest) == rows
	                              : mode > MODE_ONE_A_ROW && mode <= MODE_LAST &&
	                                        raw_size(rest) == rows * columns;
}

/* A byte holds as many entries as fit, and each row starts a byte. No text has a byte of 0. */
bool
meataxe_refuse_binary_matrix(struct source *source)
{
	struct input *const in = source->in;

	if (input_need(in, 2) < 2 || in->at[1] > 1 ||
	    input_need(in, MEATAXE_HEADER_BYTES) < MEATAXE_HEADER_BYTES)
		return true;
	const uint64_t field = load_le(in->at, 4), rows = load_le(in->at + 4, 4);
	const uint64_t columns = load_le(in->at + 8, 4);
	uint64_t packed = 1;

	if (field < 2 || field > 256 || rows == 0 || columns == 0)
		return true;
	for (uint64_t values = field * field; values <= 256; values *= field)
		packed++;
	const uint64_t size = MEATAXE_HEADER_BYTES + rows * ((columns + packed - 1) / packed);
	const uint64_t actual =
		input_remaining(in) < UINT64_MAX ? input_remaining(in) : input_need(in, INPUT_SIZE);

	return (size != actual && (actual != INPUT_SIZE || size < INPUT_SIZE)) ||
	       meataxe_refuse_matrix(source);
}
