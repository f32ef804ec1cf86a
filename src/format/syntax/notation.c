/*
 * The one grammar of brackets. It finds where each record starts, and hands its numbers to
 * read_list.c, read_c_table.c or read_cycles.c, none of which calls back.
 *
 *   input = { [declaration] value }
 *   value = cycles | bracket numbers bracket | bracket { value } bracket
 *         | wrapper bracket { value } { keyword "=" word } bracket
 */
#include "format/syntax/notation.h"

#include "format/load/handover.h"
#include "format/syntax/grid.h"
#include "format/syntax/lookahead.h"
#include "format/syntax/values.h"
#include "format/syntax/wrapper.h"

enum { DEPTH_MOST = 16 };

struct notation {
	struct source *source;
	struct lexer *lexer;
	const struct token *token;
	enum reading reading;
	bool joins;                     /* READ_FLAT, for which `reading` is READ_LISTS */
	struct declaration declaration; /* of the value to come */
	char title[TOKEN_LIMIT + 8];    /* that it declares, or empty */
	uint64_t tuples;                /* records so far that are one cycle, spaced as a tuple */
	bool collecting;  /* under READ_CYCLE_LISTS, the last record takes more cycles */
	bool matrix_rows; /* the file starts as Sage prints a matrix, a row to a bracket */
};

/* Where a value stands. */
struct place {
	unsigned depth;  /* brackets around it */
	bool listed;     /* it is an item of a list */
	bool flat;       /* it may not be a list of records */
	bool generators; /* round brackets are cycles, whatever -f says */
	int usual_base;
};

static bool read_value(struct notation *notation, struct place place);

static bool
is_lenient(const struct notation *notation)
{
	return notation->reading >= READ_LISTS;
}

static bool
follows_cycles(const struct notation *notation)
{
	const struct source *const source = notation->source;

	if (source->pending->record_count == 0)
		return source->handed > 0 && source->last_handed == RAW_CYCLES;
	return pending_last(source->pending)->kind == RAW_CYCLES;
}

/* Records wait while they may get a title or more cycles, or turn out to be rows of a matrix. */
static bool
offer_records(const struct notation *notation)
{
	const struct pending *const pending = notation->source->pending;

	return notation->collecting ||
	       (notation->matrix_rows && notation->source->handed == 0 &&
	        pending->record_count > 0 && pending_may_be_matrix(pending, 0)) ||
	       (notation->title[0] && notation->source->options->needs.titled) ||
	       handover_offer(notation->source);
}

/* Moves past a closing bracket. One that ends a line and a statement first offers the records. */
static bool
leave_brackets(const struct notation *notation, struct place place, const char *closer)
{
	struct lexer *const lexer = notation->lexer;

	if (place.depth == 0 && lexer_at(lexer, closer) && lexer_sees_line_ends(lexer, 1) &&
	    !offer_records(notation))
		return false;
	return lexer_expect(lexer, closer);
}

static bool
read_cycles(struct notation *notation, struct place place, struct cycles_context context)
{
	const enum reading reading = notation->reading;
	struct cycles_outcome outcome;

	context.breaks = reading == READ_CYCLES || place.generators ? BREAKS_JOIN
	                 : reading == READ_ROWS                     ? BREAKS_PART
	                 : reading == READ_INDENTED                 ? BREAKS_OUTDENT
	                 : place.listed                             ? BREAKS_LISTED
	                                                            : BREAKS_GUESS;
	if (!cycles_read(notation->source, context, &outcome))
		return false;
	notation->tuples += outcome.tuple && context.may_be_tuple;
	return !outcome.at_closer || leave_brackets(notation, place, ")");
}

/* Python's lists of cycles may leave out a fixed 0. GAP's, which have spaces inside, start at 1. */
static bool
collect_cycle(struct notation *notation, struct place place, const char *closer, uint64_t line)
{
	struct source *const source = notation->source;
	const bool empty = lexer_at(notation->lexer, closer);

	if (!notation->collecting)
		pending_open(source->pending, RAW_CYCLES, place.usual_base == 0 ? 0 : 1, line);
	if (place.usual_base == NO_BASE && !empty && *closer == ']' && notation->token->gap.empty)
		ambiguity_raise(&source->ambiguities, AMBIGUITY_BASE_OF_CYCLES, line);
	notation->collecting |= !empty;
	return cycles_add_list(source, closer);
}

/* Reads brackets that hold numbers, from the first token inside. */
static bool
read_numbers(struct notation *notation, struct place place, const char *closer, uint64_t line)
{
	if (notation->reading == READ_CYCLE_LISTS)
		return collect_cycle(notation, place, closer, line);
	if (notation->reading == READ_CYCLES && notation->token->kind == TOKEN_NUMBER)
		return lexer_fail(notation->lexer,
		                  "%s stands where the cycles that -f asks for should be; "
		                  "if this list is a cycle, use -f cyclelist; if it holds "
		                  "successors, -f list",
		                  token_quote(notation->token).text);
	if (notation->reading == READ_CYCLES)
		return lexer_expect(notation->lexer, closer);
	pending_open(notation->source->pending, RAW_LIST, place.usual_base, line);
	return list_read(notation->source, closer) && leave_brackets(notation, place, closer);
}

/* NOLINTBEGIN(misc-no-recursion): at most DEPTH_MOST deep. */

/* Reads values from the first token inside a bracket to past its end. `list` may be NULL. */
static bool
read_items(struct notation *notation, struct place place, const char *closer,
           const struct nesting *list)
{
	const struct token *const token = notation->token;

	if (++place.depth > DEPTH_MOST)
		return lexer_fail(notation->lexer, "brackets are nested more than %d deep",
		                  DEPTH_MOST);
	for (uint64_t items = 0;; items++) {
		if (!is_lenient(notation) &&
		    (token->gap.semicolon || token->gap.separators > (items > 0)))
			return lexer_fail(notation->lexer,
			                  "the list has an empty item, or ';' between items; "
			                  "part them with single commas");
		if (is_closer(notation->lexer) || token->kind == TOKEN_END)
			return lexer_expect(notation->lexer, closer);
		if (!read_value(notation, place) ||
		    (list && nesting_is_records(notation->source, list) &&
		     !offer_records(notation)))
			return false;
	}
}

/* A list of records, or of the cycles of one. */
static bool
read_nested(struct notation *notation, struct place place, const char *closer)
{
	const struct nesting nesting = { .first = source_count(notation->source),
		                         .spaced = notation->token->gap.spaced &&
		                                   !notation->token->first_on_line };
	const bool guessed = place.depth == 0 && !is_lenient(notation);
	const uint64_t tuples = notation->tuples;

	if (place.flat && !is_lenient(notation))
		return lexer_fail(notation->lexer,
		                  "lists are nested too deep for a record; use -f cyclelist if the "
		                  "innermost are cycles, -f list if they are successors, or -f "
		                  "flat if all the numbers are one record");
	place.listed = place.flat = true;
	notation->collecting = false;
	if (!read_items(notation, place, closer, &nesting))
		return false;
	notation->collecting = false;
	nesting_finish(notation->source, nesting, guessed, notation->tuples - tuples);
	return true;
}

/* Under -f cyclelist, (123)(45) is no list of tuples, and must get the checks of cycles. */
static bool
rounds_are_cycles(const struct notation *notation, struct place place)
{
	uint64_t numbers[2];

	if (notation->reading == READ_CYCLE_LISTS)
		return !notation->collecting &&
		       lookahead_matches(notation->lexer, "( # ) (", numbers);
	return notation->reading != READ_LISTS || place.generators;
}

/* `call` says that the bracket touches a word, whose arguments it holds. */
static bool
read_brackets(struct notation *notation, struct place place, bool call)
{
	struct lexer *const lexer = notation->lexer;
	const struct declaration declaration = notation->declaration;
	const enum reading reading = notation->reading;
	const char *const closer = closer_at(lexer);
	const bool cycles = *closer == ')' && rounds_are_cycles(notation, place);
	const struct cycles_context context = {
		.line = notation->token->line,
		.column = notation->token->column,
		.comma_base = 1,
		.space_base = reading == READ_INDENTED ? 1 : place.usual_base,
		.may_be_tuple = !place.generators && (reading == READ_ANY || reading == READ_ROWS),
		.assigned = declaration.assigns,
	};

	notation->declaration = (struct declaration){ 0 };
	if (!lexer_next(lexer))
		return false;
	const bool words =
		word_is_name(lexer) && (is_lenient(notation) || lexer_peek(lexer) == ':');

	if (*closer == '}' && declaration_is_c(&declaration) && !words && reading != READ_CYCLES &&
	    reading != READ_CYCLE_LISTS)
		return c_table_read(notation->source, &declaration, context.line);
	if (notation->joins)
		return read_items(notation, place, closer, NULL);
	if (words || (value_starts(lexer) && (!cycles || is_lenient(notation))))
		return call ? read_items(notation, place, closer, NULL)
		            : read_nested(notation, place, closer);
	return cycles ? read_cycles(notation, place, context)
	              : read_numbers(notation, place, closer, context.line);
}

/* The arguments that may follow a wrapper's list. Of them only SymPy's size means anything here. */
static bool
read_keywords(struct notation *notation)
{
	struct lexer *const lexer = notation->lexer;
	uint64_t size[2];

	if (notation->source->pending->record_count > 0 &&
	    lookahead_matches(lexer, "size = #", size))
		return list_pad(notation->source->pending, size[0], notation->token->line) &&
		       lookahead_skip(lexer, 3);
	while (lexer_at(lexer, "dtype") || lexer_at(lexer, "device") ||
	       lexer_at(lexer, "requires_grad")) {
		if (!lexer_next(lexer) || !lexer_expect(lexer, "="))
			return false;
		if (notation->token->kind != TOKEN_WORD)
			return lexer_refuse(lexer, "a type");
		if (!lexer_next(lexer))
			return false;
	}
	return true;
}

/* Mathematica's {{1,2},{3,4}}, as one record. */
static bool
read_cycle_lists(struct notation *notation, uint64_t line)
{
	struct lexer *const lexer = notation->lexer;

	pending_open(notation->source->pending, RAW_CYCLES, 1, line);
	if (!lexer_expect(lexer, "{"))
		return false;
	while (lexer_at(lexer, "{"))
		if (!lexer_next(lexer) || !cycles_add_list(notation->source, "}"))
			return false;
	return lexer_expect(lexer, "}") && lexer_expect(lexer, "]");
}

/* SymPy takes no tuple of successors that lacks a 0, so Permutation((1,3,2)) is Sage's cycle. */
static bool
read_tuple(struct notation *notation, struct place place, enum holding holding, uint64_t line)
{
	if (!lexer_next(notation->lexer) || !read_numbers(notation, place, ")", line))
		return false;
	if (holding != HOLDS_EITHER || is_lenient(notation))
		return true;
	struct raw_record *const raw = pending_last(notation->source->pending);

	if (raw->least == 0 || raw_size(raw) == 0)
		return true;
	raw->kind = RAW_CYCLES;
	raw->usual_base = 1;
	return cycles_close(notation->source->pending, raw->begin);
}

static bool
read_wrapped(struct notation *notation, struct place place, const struct wrapper *wrapper)
{
	struct lexer *const lexer = notation->lexer;
	const uint64_t line = notation->token->line, column = notation->token->column;
	const enum holding holding = wrapper->holding;

	notation->declaration = (struct declaration){ 0 };
	place.usual_base = wrapper->usual_base;
	if (!lexer_next(lexer))
		return false;
	if (holding == HOLDS_NOTHING) {
		pending_open(notation->source->pending, RAW_LIST, place.usual_base, line);
		return true;
	}
	const char *const closer = closer_at(lexer);

	/* What touched the wrapper's name may have opened a comment, and not a bracket. */
	if (!closer)
		return lexer_refuse(lexer, "a bracket");
	if (!lexer_next(lexer))
		return false;
	if (holding == HOLDS_CYCLES)
		return read_cycle_lists(notation, line);
	if (holding == HOLDS_NUMBERS)
		return read_numbers(notation, place, closer, line);
	if (holding == HOLDS_EITHER && !closer_at(lexer))
		return read_cycles(notation, place,
		                   (struct cycles_context){ .line = line, .column = column });
	place.generators |= holding == HOLDS_GENERATORS;
	if (holding == HOLDS_GENERATORS)
		return read_items(notation, place, closer, NULL);
	if (!closer_at(lexer))
		return lexer_refuse(lexer, "a list");
	place.flat |= holding != HOLDS_ARRAY;
	const struct place outside = place;

	place.depth++;
	return (lexer_at(lexer, "(") && lexer_peek(lexer) != '('
	                ? read_tuple(notation, place, holding, line)
	                : read_brackets(notation, place, false)) &&
	       read_keywords(notation) &&
	       (is_lenient(notation) ? read_items(notation, place, closer, NULL)
	                             : leave_brackets(notation, outside, closer));
}

static bool
refuse_value(struct notation *notation)
{
	struct lexer *const lexer = notation->lexer;
	const struct lookahead ahead = lookahead_line(lexer);

	if (lexer_at(lexer, "<"))
		return lexer_fail(
			lexer,
			"'<' opens a summary that leaves the map out; in GAP, use Print or String");
	if (lexer_at(lexer, "*") && source_count(notation->source) > 0)
		return lexer_fail(lexer, "'*' makes a product, which is not read; put ';' in its "
		                         "place and use permmul");
	if (!word_is_name(lexer))
		return lexer_refuse(lexer, "a list or cycles");
	const bool round = ahead.wraps ? ahead.round : follows_cycles(notation);

	return lexer_fail(lexer,
	                  "%s stands where a list or cycles should be; if such words and wrappers "
	                  "change nothing, %s over them",
	                  token_quote(notation->token).text,
	                  round ? "-f cycles (or, for tuples of successors, -f list) passes"
	                        : "-f list (or, for lists that are cycles, -f cyclelist) passes");
}

static bool
read_value(struct notation *notation, struct place place)
{
	struct lexer *const lexer = notation->lexer;
	const struct wrapper *const wrapper = wrapper_at(lexer);
	const size_t dimensions =
		is_lenient(notation) && !place.listed ? declaration_dimensions(lexer) : 0;

	if (wrapper)
		return read_wrapped(notation, place, wrapper);
	if (dimensions > 0)
		return declaration_read(&notation->declaration, lexer, dimensions, NULL);
	if (closer_at(lexer))
		return read_brackets(notation, place, false);
	if (notation->joins && place.depth > 0 && notation->token->kind == TOKEN_NUMBER)
		return list_read_more(notation->source, place.usual_base);
	if (!is_lenient(notation))
		return refuse_value(notation);
	if (!skip_word(lexer, place.depth > 0, notation->reading == READ_CYCLES))
		return false;
	return !lexer_at(lexer, "(") || !notation->token->gap.empty ||
	       read_brackets(notation, place, true);
}

/* NOLINTEND(misc-no-recursion) */

static bool
read_statement(struct notation *notation)
{
	struct lexer *const lexer = notation->lexer;
	const enum reading reading = notation->reading;

	if (follows_cycles(notation) && cycles_at_status_line(lexer))
		return lookahead_skip_line(lexer);
	if (reading == READ_ROWS && notation->token->kind == TOKEN_NUMBER)
		return grid_read_records(notation->source, false);
	notation->collecting &= !notation->token->gap.semicolon;
	if (reading != READ_CYCLES && reading != READ_CYCLE_LISTS && list_is_numbered(lexer))
		return list_read_numbered(notation->source);
	if (notation->token->kind == TOKEN_WORD && !value_starts(lexer)) {
		const struct lookahead ahead = lookahead_line(lexer);

		if (ahead.declares || (ahead.naming > 0 && is_lenient(notation))) {
			notation->declaration = (struct declaration){ 0 };
			notation->collecting = false;
			if (!declaration_read(&notation->declaration, lexer,
			                      ahead.naming - !ahead.declares, notation->title))
				return false;
		}
	}
	return read_value(notation, (struct place){ .usual_base = NO_BASE });
}

/*
 * A declared name is the title of a value that is one record. A lenient reading may pass over some
 * words on the way to that value, but not over the end of a statement or of a line.
 */
static void
give_title(struct notation *notation, uint64_t records_before)
{
	struct pending *const pending = notation->source->pending;
	const uint64_t added = source_count(notation->source) - records_before;

	if (added == 1 && notation->title[0] && notation->source->options->needs.titled)
		pending_title(pending, notation->title);
	if (added > 0 || notation->token->gap.semicolon || notation->token->first_on_line)
		notation->title[0] = '\0';
}

static bool
check_after_statement(const struct notation *notation, uint64_t records_before)
{
	const struct token *const token = notation->token;
	const enum reading reading = notation->reading;

	if (reading == READ_ROWS && token->kind != TOKEN_END && !token->first_on_line)
		return source_refuse_point(notation->lexer, "the end of the row");
	if (lexer_at(notation->lexer, "(") && (reading == READ_ANY || reading == READ_CYCLES) &&
	    !token->gap.semicolon && token->gap.separators > 0 &&
	    source_count(notation->source) > records_before)
		return lexer_fail(notation->lexer,
		                  "a comma parts these cycles; remove it for one record, or "
		                  "make it ';' for two");
	return true;
}

/* Anything else after a value, such as `^-1`, may mean that the value is not the map. */
static bool
ends_statement(const struct notation *notation)
{
	const struct token *const token = notation->token;

	return token->first_on_line || token->gap.semicolon || value_starts(notation->lexer);
}

bool
notation_starts(struct lexer *lexer)
{
	if (lexer_token(lexer)->kind != TOKEN_WORD)
		return lexer_token(lexer)->kind == TOKEN_MARK;
	if (value_starts(lexer))
		return true;
	const struct lookahead ahead = lookahead_line(lexer);

	return ahead.declares || ahead.wraps;
}

/* Whether a list starts here that has only spaces between its numbers. */
static bool
starts_spaced_list(struct lexer *lexer)
{
	struct lexer *const preview = lexer_preview(lexer);
	const struct token *const token = lexer_token(preview);

	return lexer_at(preview, "[") && lexer_next(preview) && token->kind == TOKEN_NUMBER &&
	       lexer_next(preview) && token->kind == TOKEN_NUMBER && token->gap.separators == 0;
}

bool
notation_load(struct source *source, enum reading reading)
{
	struct lexer *const lexer = source->lexer;
	struct notation notation = {
		.source = source,
		.lexer = lexer,
		.token = lexer_token(lexer),
		.reading = reading == READ_FLAT ? READ_LISTS : reading,
		.joins = reading == READ_FLAT,
		.matrix_rows = reading == READ_ANY && starts_spaced_list(lexer),
	};

	source->may_be_flat = reading == READ_ANY || reading == READ_LISTS;
	source_expect(source, true);
	lexer_spell(lexer, lexer_spell(lexer, 0) | SPELL_CODE);
	while (notation.token->kind != TOKEN_END) {
		const uint64_t records = source_count(source);

		if (!read_statement(&notation))
			return false;
		give_title(&notation, records);
		if (!check_after_statement(&notation, records) ||
		    (ends_statement(&notation) && !offer_records(&notation)))
			return false;
	}
	if (notation.matrix_rows && source->handed == 0 && pending_is_matrix(source->pending, 0))
		ambiguity_raise(&source->ambiguities, AMBIGUITY_MATRIX,
		                source->pending->records[0].line);
	return source_count(source) > 0 ||
	       fail(source->in->report, "there are no %s among the words",
	            notation.reading == READ_LISTS ? "lists" : "cycles");
}

bool
notation_load_lists(struct source *source)
{
	struct grid grid;

	if (notation_starts(source->lexer))
		return notation_load(source, READ_LISTS);
	if (!grid_read_list(&grid, source))
		return false;
	(void)grid_drop_numbering(&grid, source);
	return true;
}
