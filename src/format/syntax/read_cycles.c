
#include "base/machine.h"
#include "base/numeral.h"
#include "format/syntax/lookahead.h"
#include "format/syntax/values.h"

enum {
	/* GAP keeps within 80 columns, and breaks a line only for what would pass column 76. */
	GAP_WIDTH = 80,
	GAP_MARGIN = 76,
	/* dreadnaut indents the later lines of a generator by so many more spaces. */
	NAUTY_INDENT = 3,
};

/* How the cycles of one record are written. */
struct spelling_seen {
	uint64_t cycles, points;
	bool commas; /* one parts two points */
	bool tuple;  /* each is spaced as Python prints a tuple */
	bool in_wrapper;
	bool at_end; /* the last cycle's closing bracket ends the record, and is still the token */
	bool sized;  /* SymPy's `size=` ends one */
	uint64_t size[2];

	/* The cycles that are one number each. */
	uint64_t singles, last_single;
	bool unordered; /* they do not count up */
	bool digit_run; /* one could be several points, written as textbooks do: (123) */
};

/* Whether Python prints a tuple, or its users lay one out, with this gap before an item. */
static bool
fits_tuple(struct gap gap, bool first)
{
	return first ? !gap.spaced || gap.line_ends > 0 : gap.spaced && gap.separators == 1;
}

static bool
is_digit_run(const char *text)
{
	unsigned seen = 0;
	size_t length = 0;

	for (; is_digit(text[length]); length++) {
		if (seen >> (text[length] - '0') & 1)
			return false;
		seen |= 1U << (text[length] - '0');
	}
	return length > 1;
}

bool
cycles_close(struct pending *pending, uint64_t first)
{
	if (first == pending->label_count)
		return true;
	const uint64_t label = pending->labels[first];

	/* A label of 2^32 is kept as 0, and must not be taken for the least. */
	return pending_add(pending,
	                   &(uint64_t){ label < pending_last(pending)->least ? MAP_MOST : label },
	                   1, 0);
}

bool
cycles_add_list(struct source *source, const char *closer)
{
	const uint64_t first = source->pending->label_count;

	return list_read(source, closer) && lexer_next(source->lexer) &&
	       cycles_close(source->pending, first);
}

static bool
refuse_in_cycle(const struct lexer *lexer, bool first)
{
	if (first && lexer_at(lexer, "["))
		return lexer_fail(lexer,
		                  "'[' opens no cycle; GAP shows ( [...] ) for cycles that it "
		                  "leaves out, so use Print or String");
	if (first && lexer_at(lexer, "("))
		return lexer_fail(lexer,
		                  "'(' opens no cycle inside another; use -f list for a tuple of "
		                  "tuples of successors, -f cyclelist for one of cycles, or -f "
		                  "flat if all the numbers are one record");
	return source_refuse_point(lexer, "a number or the end of the cycle");
}

/* Reads the points of one cycle, and stops at its closing bracket. */
static bool
read_cycle(const struct source *source, struct spelling_seen *seen)
{
	struct pending *const pending = source->pending;
	const uint64_t first = pending->label_count;
	const struct batch *batch;
	bool digit_run = false;

	do {
		const bool opens = pending->label_count == first;

		batch = numbers_next(source->lexer, UINT64_MAX, IN_BRACKETS);
		if (!batch || !pending_add_batch(pending, batch, 0, batch->count))
			return false;
		if (opens && batch->count > 0)
			digit_run = is_digit_run(batch_digits(batch, 0));
		for (size_t i = 0; (seen->tuple || !seen->commas) && i < batch->count; i++) {
			seen->tuple &= fits_tuple(batch_gap(batch, i), opens && i == 0);
			seen->commas |= batch_gap(batch, i).separators > 0;
		}
	} while (batch->count > 0);
	const uint64_t length = pending->label_count - first;
	const bool last_comma = lexer_token(source->lexer)->gap.separators > 0;

	if (seen->in_wrapper && lookahead_matches(source->lexer, "size = # )", seen->size)) {
		seen->sized = true;
		if (!lookahead_skip(source->lexer, 3))
			return false;
	}
	if (!lexer_at(source->lexer, ")"))
		return refuse_in_cycle(source->lexer, length == 0);
	if (length == 1) {
		seen->unordered |=
			seen->singles++ > 0 && pending->labels[first] != seen->last_single + 1;
		seen->last_single = pending->labels[first];
		seen->digit_run |= digit_run && !last_comma;
	}
	seen->tuple &= seen->cycles++ == 0 && length + last_comma > 1;
	seen->points += length;
	return cycles_close(pending, first);
}

static bool
continues(const struct lexer *lexer, const struct cycles_context *context)
{
	const struct token *const token = lexer_token(lexer);

	if (!lexer_at(lexer, "(") || token->gap.separators > 0)
		return false;
	if (context->breaks == BREAKS_OUTDENT)
		return !token->first_on_line || token->column > context->column;
	return !token->first_on_line || context->breaks != BREAKS_PART;
}

/* Reads the cycle that the token opens. `width` is that of the line on which the last one ended. */
static bool
read_next_cycle(struct source *source, enum breaks breaks, uint64_t width,
                struct spelling_seen *seen)
{
	const struct token *const token = lexer_token(source->lexer);
	const uint64_t line = token->line, position = token->position;
	const uint64_t line_ends = token->gap.line_ends;

	if (!read_cycle(source, seen))
		return false;
	if (line_ends == 0 || (breaks != BREAKS_GUESS && breaks != BREAKS_LISTED))
		return true;
	if (line_ends > 1 || width > GAP_WIDTH ||
	    width + token->position + 1 - position <= GAP_MARGIN)
		return fail_at(
			source->in->report, line,
			"a line break parts two cycles; use -f cycles if they are one record, or "
			"-f rows for a record a line");
	if (breaks == BREAKS_GUESS)
		ambiguity_raise(&source->ambiguities, AMBIGUITY_GAP_WRAPPING, line);
	pending_last(source->pending)->joined = true;
	return true;
}

/* Some spellings are more likely to mean something else: (2, 0, 1) and (123)(45). */
static bool
check_spelling(struct source *source, const struct cycles_context *context,
               const struct spelling_seen *seen)
{
	const struct raw_record *const raw = pending_last(source->pending);
	const bool names_all = raw->least <= 1 && raw->greatest - raw->least + 1 == seen->points;
	const bool fits_both = seen->cycles == 1 && names_all && context->may_be_tuple &&
	                       !pending_is_own_cycle(source->pending, raw, seen->points);
	/* Programs print a cycle from its least point. */
	const bool unsorted = fits_both && source->pending->labels[raw->begin] != raw->least;
	const int signs_of_tuple = unsorted + (raw->least == 0) + context->assigned;

	if ((fits_both && signs_of_tuple > 1) ||
	    (names_all && seen->tuple && seen->points > 1 && context->may_be_tuple))
		return fail_at(
			source->in->report, raw->line,
			"this may be one cycle or a tuple of successors; say which with -f cycles "
			"or -f list%s%s",
			context->breaks == BREAKS_LISTED
				? "; or use -f cyclelist if the list is one permutation's cycles, "
				  "-f pairs if it is points and successors, or -f flat if all the "
				  "numbers are one record"
				: "",
			context->breaks == BREAKS_PART ? ", and end each record with ';'" : "");
	if (unsorted)
		ambiguity_raise(&source->ambiguities, AMBIGUITY_TUPLE_AS_CYCLE, raw->line);
	if (names_all || !seen->digit_run || seen->commas || context->space_base == 0)
		return true;
	if (seen->unordered)
		return fail_at(
			source->in->report, raw->line,
			"cycles that are one number each move nothing; if each digit is a point, "
			"part them with commas, as in (1,2,3)(4,5)");
	if (seen->singles == seen->cycles)
		ambiguity_raise(&source->ambiguities, AMBIGUITY_DIGITS_AS_POINTS, raw->line);
	return true;
}

/* Whether the record ends with the cycle just read, whatever the next line holds. */
static bool
surely_ends(struct lexer *lexer, const struct cycles_context *context,
            const struct spelling_seen *seen)
{
	return (lexer_peek(lexer) == ';' || (context->breaks == BREAKS_PART && seen->commas)) &&
	       lexer_sees_line_ends(lexer, 1);
}

static bool
read_record(struct source *source, const struct cycles_context *context, struct spelling_seen *seen)
{
	struct lexer *const lexer = source->lexer;

	*seen = (struct spelling_seen){ .tuple = true, .in_wrapper = context->comma_base == 0 };
	pending_open(source->pending, RAW_CYCLES, NO_BASE, context->line);
	if (!read_cycle(source, seen))
		return false;
	while (!(seen->at_end = surely_ends(lexer, context, seen))) {
		const uint64_t width = lexer_token(lexer)->column + 1;

		if (!lexer_next(lexer))
			return false;
		if (!continues(lexer, context))
			break;
		if (!read_next_cycle(source, context->breaks, width, seen))
			return false;
	}
	const int base = seen->commas ? context->comma_base : context->space_base;

	pending_last(source->pending)->usual_base = base == NO_BASE ? 1 : base;
	if (base == NO_BASE && seen->points > 0)
		ambiguity_raise(&source->ambiguities, AMBIGUITY_BASE_OF_CYCLES, context->line);
	return check_spelling(source, context, seen) &&
	       (!seen->sized || list_pad(source->pending, seen->size[0], context->line));
}

/*
 * Reads any lines that are indented as dreadnaut indents the rest of a long generator. They join
 * the record before them if they have no commas and share no point; else each is a record.
 */
static bool
read_wrapping(struct source *source, struct cycles_context context)
{
	const struct token *const token = lexer_token(source->lexer);
	const uint64_t first = source->pending->record_count - 1, line = token->line;
	bool joinable = true;

	while (lexer_at(source->lexer, "(") && token->first_on_line && token->gap.line_ends == 1 &&
	       token->gap.separators == 0 && token->column == context.column + NAUTY_INDENT) {
		struct spelling_seen seen;

		context.line = token->line;
		if (!read_record(source, &context, &seen) ||
		    (seen.at_end && !lexer_next(source->lexer)))
			return false;
		joinable &= !seen.commas;
	}
	if (joinable && source->pending->record_count > first + 1 &&
	    pending_is_disjoint(source->pending, first)) {
		pending_join(source->pending, first);
		ambiguity_raise(&source->ambiguities, AMBIGUITY_NAUTY_WRAPPING, line);
	}
	return true;
}

bool
cycles_at_status_line(struct lexer *lexer)
{
	static const char *const patterns[] = { "level # : # *", "# * grpsize =", "cpu time =" };
	uint64_t numbers[2];

	for (size_t i = 0; lexer_token(lexer)->first_on_line && i < COUNT_OF(patterns); i++)
		if (lookahead_matches(lexer, patterns[i], numbers))
			return true;
	return false;
}

bool
cycles_read(struct source *source, struct cycles_context context, struct cycles_outcome *outcome)
{
	struct spelling_seen seen;

	lexer_unread(source->lexer);
	if (!read_record(source, &context, &seen))
		return false;
	*outcome = (struct cycles_outcome){ .tuple = seen.tuple, .at_closer = seen.at_end };
	return context.breaks != BREAKS_PART || seen.commas || seen.at_end ||
	       read_wrapping(source, context);
}
