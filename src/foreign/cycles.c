/* Disjoint cycles: (1,4,3,5)(6,7), and SymPy's and Mathematica's spellings of them. */
#include "map/cycles.h"

#include "foreign/notation.h"
#include "record/writer.h"

/* GAP keeps its lines within 80 columns, and breaks one only for what would pass column 76. */
enum { GAP_WIDTH = 80, GAP_MARGIN = 76 };

/* The bracket that opens a cycle. */
struct opening {
	uint64_t line, position, line_ends;
};

/* Whether Python prints a tuple, or its users lay one out, with this gap before an item. */
static bool
fits_tuple(struct gap gap, bool first)
{
	return first ? !gap.spaced || gap.line_ends > 0 : gap.spaced && gap.separators == 1;
}

/* Reads the points after an opening bracket, up to `closer`. Clears *tuple if they are none. */
static bool
read_cycle(const struct notation *notation, const char *closer, bool *tuple)
{
	struct lexer *const lexer = notation->lexer;
	const struct scan *const batch = &lexer->batch;
	uint64_t first = 0, length = 0;

	do {
		if (!numbers_next(lexer, UINT64_MAX, IN_BRACKETS) ||
		    !table_add_batch(notation->table, lexer, 0, batch->count))
			return false;
		first = length == 0 ? batch->values[0] : first;
		for (size_t i = 0; *tuple && i < batch->count; i++)
			*tuple = fits_tuple(numbers_gap(lexer, i), length + i == 0);
		length += batch->count;
	} while (batch->count > 0);
	*tuple &= length > 1;
	if (lexer_at(lexer, "[") && length == 0)
		return fail_at(lexer->report, lexer->token.line,
		               "'[' opens no cycle; GAP shows ( [...] ) for cycles that it leaves "
		               "out, so use Print or String");
	if (lexer_at(lexer, "(") && length == 0)
		return fail_at(lexer->report, lexer->token.line,
		               "'(' opens no cycle inside another; for a tuple of tuples of "
		               "successors, use -f list");
	if (!lexer_at(lexer, closer))
		return lexer_refuse(lexer, "a number or the end of the cycle");
	return length == 0 || table_add(notation->table, &first, 1, lexer->token.line);
}

/* `width` is that of the line before the break, and `length` that of the cycle after it. */
static bool
join_lines(struct notation *notation, struct opening opening, uint64_t width, uint64_t length)
{
	struct report *const report = notation->lexer->report;

	if (notation->reading == READ_CYCLES)
		return true;
	if (opening.line_ends > 1 || width > GAP_WIDTH || width + length <= GAP_MARGIN)
		return fail_at(
			report, opening.line,
			"a line break parts two cycles; use -f cycles if they are one record, or "
			"-f rows for a record a line");
	if (!notation->joined)
		report_note(
			report, opening.line,
			"took the line break between two cycles for GAP's wrapping; for a record a "
			"line, use -f rows");
	notation->joined = table_last(notation->table)->joined = true;
	return true;
}

static bool
continues(const struct notation *notation)
{
	const struct token *const token = &notation->lexer->token;

	return lexer_at(notation->lexer, "(") && token->gap.separators == 0 &&
	       !(notation->reading == READ_ROWS && token->first_on_line);
}

static bool
names_every_point(const struct draft *draft)
{
	return draft->least <= 1 && draft->greatest - draft->least + 2 == draft_size(draft);
}

bool
cycles_read(struct notation *notation, bool sympy)
{
	struct lexer *const lexer = notation->lexer;
	const struct token *const token = &lexer->token;
	bool tuple = !sympy && notation->reading != READ_CYCLES;

	if (!table_open(notation->table, DRAFT_CYCLES, !sympy, token->line) ||
	    !read_cycle(notation, ")", &tuple))
		return false;
	for (;;) {
		const uint64_t width = token->column + 1;

		if (!lexer_next(lexer))
			return false;
		if (!continues(notation))
			break;
		const struct opening opening = { token->line, token->position,
			                         token->gap.line_ends };

		tuple = false;
		if (!read_cycle(notation, ")", &tuple) ||
		    (opening.line_ends > 0 &&
		     !join_lines(notation, opening, width, token->position + 1 - opening.position)))
			return false;
	}
	return !tuple || !names_every_point(table_last(notation->table)) ||
	       fail_at(lexer->report, table_last(notation->table)->line,
	               "this may be one cycle or a tuple of successors; say which with -f cycles "
	               "or -f list%s",
	               notation->reading == READ_ROWS ? ", and end each record with ';'" : "");
}

/* Cycles[{{1,2},{3,4}}] */
bool
cycles_read_mathematica(struct notation *notation)
{
	struct lexer *const lexer = notation->lexer;
	bool tuple = false;

	if (!table_open(notation->table, DRAFT_CYCLES, 1, lexer->token.line) ||
	    !lexer_next(lexer) || !notation_expect(notation, "{"))
		return false;
	while (lexer_at(lexer, "{"))
		if (!read_cycle(notation, "}", &tuple) || !lexer_next(lexer))
			return false;
	return notation_expect(notation, "}") && notation_expect(notation, "]");
}

static bool
load(struct reader *reader)
{
	return notation_load(reader, READ_CYCLES);
}

/* Each point is printed with a comma after it, and the comma that ends a cycle is taken back. */
static void
close_cycle(const struct writer *writer)
{
	if (writer->written > 0)
		writer->out->at[-1] = ')';
}

static bool
print_points(void *context, const uint32_t *points, size_t count, bool opens)
{
	struct writer *const writer = context;

	if (opens) {
		close_cycle(writer);
		output_byte(writer->out, '(');
	}
	output_numbers(writer->out, points, count, writer->record.base, ',');
	writer->written += count;
	return !writer->out->failed;
}

/* A fixed 0 is written, since only a 0 tells a reader that the points start there. */
static bool
write_map(struct writer *writer, struct map *map)
{
	struct report *const report = writer->out->report;
	struct image image;

	if (!image_of_permutation(&image, map, writer->record.base, "-t cycles", report))
		return false;
	if (writer->record.base == 0 && map->n > 0 && map->next[0] == 0)
		(void)print_points(writer, map->next, 1, true);
	if (!cycles_list(map, &image, print_points, writer, report))
		return false;
	close_cycle(writer);
	if (writer->written == 0)
		output_text(writer->out, "()");
	return true;
}

const struct format cycles_format = {
	.name = "cycles",
	.load = load,
	.write_map = write_map,
	.write_end = writer_end_line,
};
