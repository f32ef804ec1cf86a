/* Any list of small numbers is a valid map. So read what is certain, and refuse the rest. */
#include "format/detect.h"

#include <inttypes.h>

#include "base/bits.h"
#include "base/memory.h"
#include "foreign/bare.h"
#include "foreign/npy_header.h"
#include "text/heading.h"

/* A line of words is no heading if it is a wrapper, or declares what comes after its '='. */
static bool
opens_format(void *context, struct lexer *lexer, bool beyond)
{
	struct declaration *const declaration = context;
	const struct token *const token = &lexer->token;
	const bool first = token->first_on_line && !beyond;

	if (declaration->assigned && !first) {
		declaration->meataxe &= declaration->words == 2 && token->kind == TOKEN_NUMBER;
		if (declaration->meataxe || notation_opens(lexer))
			return true;
	}
	if (beyond) {
		*declaration = (struct declaration){ 0 };
		return false;
	}
	if (first && notation_opens(lexer))
		return true;
	declaration_add(declaration, lexer);
	return false;
}

/* In a row such as `998 999 1,000` or `2,0 1,0`, a comma or a space may lie within a number. */
static bool
is_plain_list(const struct bare *bare)
{
	if (bare->rows == 1)
		return bare->separated == 0 || bare->separated == bare->count - 1;
	return bare_has_columns(bare, 1) && !bare->broken;
}

static bool
forms_permutation(const struct table *table, bool *permutation)
{
	const struct draft *const list = table_last(table);
	const uint64_t n = draft_size(list);

	*permutation = list->least <= 1 && list->greatest - list->least + 1 == n;
	if (!*permutation)
		return true;
	uint64_t *const seen = bits_new(n, table->report);

	if (!seen)
		return false;
	for (uint64_t i = list->begin; i < list->end; i++)
		bits_add(seen, (uint32_t)(table->labels[i] - list->least));
	*permutation = bits_count(seen, n) == n;
	memory_free(seen);
	return true;
}

static bool
refuse_block(const struct bare *bare)
{
	if (bare->rows == 1)
		return fail_at(bare->table->report, bare->line,
		               "only some of these numbers are parted by ',' or ';'; remove any "
		               "thousands separators or decimal commas, or else use -f list");
	if (bare_has_columns(bare, 1))
		return fail_at(bare->table->report, bare->line,
		               "blank lines part this column; use -f list if it is one record, "
		               "-f lines if they part records, or else -f rows or -f pairs");
	return fail_at(
		bare->table->report, bare->line,
		"these %" PRIu64 " rows of numbers can be read several ways; use -f list for one "
		"record, -f rows for a record a line, -f pairs for points and successors, or "
		"-f counted after a count",
		bare->rows);
}

static bool
load_bare_numbers(struct reader *reader)
{
	struct bare bare;
	bool permutation;

	if (!bare_read(&bare, &reader->lexer, &reader->table))
		return false;
	if (meataxe_fits(&bare))
		return meataxe_take(&bare);
	if (counted_fits(&bare))
		return counted_take(&bare);
	reader->table.seems_counted =
		bare.rows > 1 && bare.first_width == 1 && bare.head[0] == bare.count - 1;
	if (!bare_keep_head(&bare))
		return false;
	if (is_plain_list(&bare))
		return true;
	if (!forms_permutation(&reader->table, &permutation))
		return false;
	if (permutation)
		return true;
	return pairs_fit(&bare) ? pairs_take(&bare) : refuse_block(&bare);
}

/* A name that starts with no letter, such as PARI's `%1`, was not looked at as a heading. */
static bool
is_odd_name(const struct token *token)
{
	return token->kind == TOKEN_WORD && token->length > 1 && strchr("%$_", token->text[0]);
}

static bool
load_text(struct reader *reader)
{
	struct lexer *const lexer = &reader->lexer;

	if (reader->declaration.meataxe)
		return meataxe_format.load(reader);
	if (lexer->token.kind == TOKEN_MARK || notation_opens(lexer) || is_odd_name(&lexer->token))
		return notation_load(reader, READ_ANY);
	return load_bare_numbers(reader);
}

bool
detect_and_load(struct reader *reader, bool *stream)
{
	const struct format *named = reader->options.format;
	struct lexer *const lexer = &reader->lexer;

	if (!named && input_starts_with(&reader->in, NPY_MAGIC))
		named = &npy_format;
	const unsigned traits = named ? named->traits : 0;

	*stream = traits & IS_STREAM;
	if (traits & IS_BINARY && !*stream)
		return named->load(reader);
	lexer_start(lexer, &reader->in, traits & BARE_HEX ? SPELL_BARE_HEX : SPELL_POINT);
	if (!(traits & BARE_HEX ? lexer_next(lexer)
	                        : headings_skip(lexer, opens_format, &reader->declaration)))
		return false;
	lexer_unread(lexer);
	reader->table.headings = lexer->headings;
	if (lexer->token.kind == TOKEN_END)
		return fail(lexer->report, "the input is empty");
	if (named && named != &meataxe_format && reader->declaration.meataxe)
		return fail_at(
			lexer->report, lexer->token.line,
			"'permutation degree=' is the MeatAxe's header; use -f meataxe, not -f %s",
			named->name);
	if (named)
		return *stream || named->load(reader);
	*stream = lexer->token.kind == TOKEN_TEXT || lexer->token.kind == TOKEN_BINARY;
	return *stream || load_text(reader);
}
