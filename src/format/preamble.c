
#include "base/machine.h"
#include "format/detect.h"
#include "format/foreign/formats.h"
#include "format/syntax/lookahead.h"
#include "format/syntax/wrapper.h"
#include "text/vocabulary.h"

/* First lines by which a program says what follows. One with no reader is dropped, with no note. */
static const struct announcement {
	const char *pattern; /* as for lookahead_matches() */
	const char *formats; /* the values of -f under which it holds too */
	bool (*load)(struct source *source);
} announcements[] = {
	{ "permutation degree = #", "meataxe list", meataxe_load_named },
	{ "permutation deg = #", "meataxe list", meataxe_load_named },
	{ "matrix field = #", "meataxe", meataxe_refuse_matrix },
	{ "integer matrix rows = #", "meataxe", meataxe_refuse_matrix },
	{ "* group * acting on a set of cardinality #", "cycles row", printed_load_group },
	{ "* group acting on a set of cardinality #", "cycles row", printed_load_group },
	{ "#-element", "list lines", printed_load_elements },
	{ "Columns 1 through #", "list", printed_load_columns },
	{ "Columns 1 and 2", "list", printed_load_columns },
	{ "1×# * row vector", "list row", NULL },
	{ "#×1 * column vector", "list lines", NULL },
};

static bool
holds_under(const struct source *source, const char *formats)
{
	const struct format *const named = source->options->format;

	return !named || strstr(formats, named->finish ? "list" : named->name);
}

static const struct announcement *
announcement_at(const struct source *source)
{
	static const struct announcement index = { NULL, "list row pairs hex", indexed_load };
	uint64_t numbers[2];

	if ((holds_under(source, index.formats) && indexed_starts(source->lexer)) ||
	    ((!source->options->format || source_has(source, NEGATIVE_ROOTS)) &&
	     indexed_starts_plainly(source->lexer)))
		return &index;
	for (size_t i = 0;
	     lexer_token(source->lexer)->kind == TOKEN_WORD && i < COUNT_OF(announcements); i++)
		if (holds_under(source, announcements[i].formats) &&
		    lookahead_matches(source->lexer, announcements[i].pattern, numbers))
			return &announcements[i];
	return NULL;
}

/* Compares the first name on the line at hand with its last. */
static bool
names_successors_first(struct lexer *lexer)
{
	struct lexer *const preview = lexer_preview(lexer);
	const bool first = lookahead_skip(preview, lexer_at(preview, "\"\"")) &&
	                   heading_means_successor(span_of(lexer_token(preview)->text));
	bool last = true;

	while (first && lexer_next(preview) && !heading_ends(lexer_token(preview)))
		last = heading_means_successor(span_of(lexer_token(preview)->text));
	return !last;
}

/* Skips the line at hand if it is no data, and sets *skipped. */
static bool
skip_line(struct source *source, bool *skipped)
{
	struct lexer *const lexer = source->lexer;
	const struct announcement *const announcement = announcement_at(source);

	if (announcement) {
		source->announced = announcement->load;
		source->heading_reversed = names_successors_first(lexer);
		*skipped = !announcement->load;
		return !*skipped || lookahead_skip_line(lexer);
	}
	*skipped = !source_has(source, BARE_HEX) && heading_opens(lexer_token(lexer)) &&
	           !value_starts(lexer);
	if (!*skipped)
		return true;
	const struct lookahead ahead = lookahead_line(lexer);

	*skipped = !ahead.declares && !ahead.wraps;
	if (!*skipped)
		return true;
	/* MATLAB and Octave print `p =` on a line above any value. */
	if (ahead.naming == 2 && ahead.cells == 2)
		return lookahead_skip_line(lexer);
	source->heading_cells = ahead.cells;
	source->heading_separated = ahead.separated;
	source->heading_reversed = names_successors_first(lexer);
	return heading_skip(&source->headings, lexer);
}

/* Octave saves 1:3 as `1 3 1` under such a comment, and that is a valid list too. */
static bool
is_octave_range(const struct token *token)
{
	return strstr(token->remarks, "#base, limit, increment") != NULL;
}

/* Whether the line at hand ends, and holds only numbers, brackets and wrappers. */
static bool
is_plain_line(struct lexer *lexer)
{
	struct lexer *const preview = lexer_preview(lexer);
	const struct token *const token = lexer_token(preview);
	bool numbers = false;

	lexer_spell(preview, lexer_spell(preview, 0) | SPELL_CODE);
	do {
		if (token->kind == TOKEN_WORD && !wrapper_at(preview))
			return false;
		numbers |= token->kind == TOKEN_NUMBER;
		if (lexer_sees_line_ends(preview, 1))
			return numbers;
	} while (lexer_next(preview) && !heading_ends(token));
	return false;
}

/* Such a writer may never send the later lines that advice_for() looks at. */
static bool
may_wait_for_answers(const struct source *source)
{
	struct lexer *const lexer = source->lexer;

	return token_is_magic(lexer_token(lexer)) ||
	       ((source_has(source, MAP_BY_MAP) || value_starts(lexer)) && is_plain_line(lexer));
}

bool
preamble_read(struct source *source)
{
	const bool hex = source_has(source, BARE_HEX);
	struct lexer *const lexer = source->lexer;

	lexer_spell(lexer, (hex ? SPELL_BARE_HEX : SPELL_POINT) |
	                           (source_has(source, NEGATIVE_ROOTS) ? SPELL_NEGATIVE : 0));
	if (!lexer_next(lexer))
		return false;
	if (!may_wait_for_answers(source))
		source->advice = advice_for(lexer);
	for (bool skipped = true; skipped;)
		if (!skip_line(source, &skipped))
			return false;
	if (!headings_check(&source->headings, lexer))
		return false;
	if (is_octave_range(lexer_token(lexer)))
		return lexer_fail(lexer,
		                  "this is a range of Octave's; write it out with 'save -ascii'");
	return lexer_token(lexer)->kind != TOKEN_END ||
	       fail(source->in->report, "the input is empty");
}

/*
 * Over one column, a heading with no separator is one name, whatever spaces it has. But one such
 * as `a` may be the first number of a column in hex.
 */
void
preamble_note(struct source *source)
{
	const bool fits = source->columns == source->heading_cells ||
	                  (source->columns == 1 && !source->heading_separated);

	if (source->headings.count > 1 || source->headings.numbered || !fits ||
	    (source->columns == 1 && source->advice & ADVISE_HEX))
		headings_note(&source->headings, source->in->report);
}
