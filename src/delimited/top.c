#include "delimited/top.h"

#include <stdio.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/numeral.h"
#include "text/vocabulary.h"

enum { SAMPLE_BYTES = 1 << 20, COMPARED_COLUMNS = 32 };

bool
column_choice_parse(struct column_choice *name, struct span text)
{
	uint64_t number = 0;

	*name = (struct column_choice){ .heading = span_trim(text) };
	if (span_count(name->heading, DIGITS) < name->heading.size)
		return true;
	for (size_t at = 0; at < name->heading.size; at++)
		number = min64(number * 10 + digit_value(name->heading.at[at]), ROW_MOST);
	*name = (struct column_choice){ .index = (size_t)number - 1 };
	return number > 0;
}

struct cell_list
list_cells(const struct rows *rows)
{
	struct cell_list list = { "" };
	size_t used = 0;

	for (size_t i = 0; i < rows->width; i++) {
		const struct quote cell = span_quote(rows_cell(rows, i));
		const bool fits = used + strlen(cell.text) + sizeof ", , ..." <= sizeof list.text;

		used += (size_t)snprintf(list.text + used, sizeof list.text - used, "%s%s",
		                         i ? ", " : "", fits ? cell.text : "...");
		if (!fits)
			break;
	}
	return list;
}

/* A heading may be in single quotes, or follow a '#'. */
static struct span
heading_at(const struct rows *rows, size_t index)
{
	const struct span cell = rows_cell(rows, index);

	if (cell.size > 2 && cell.at[0] == '\'' && cell.at[cell.size - 1] == '\'')
		return (struct span){ cell.at + 1, cell.size - 2 };
	return cell.size > 1 && cell.at[0] == '#' ? span_trim(span_after(cell, 1)) : cell;
}

size_t
count_heading(const struct rows *rows, struct span heading, size_t *index)
{
	size_t count = 0;

	for (size_t i = 0; i < rows->width; i++) {
		const struct span cell = rows_cell(rows, i).size == heading.size
		                                 ? rows_cell(rows, i)
		                                 : heading_at(rows, i);

		if (cell.size == heading.size && span_starts_any_case(cell, heading)) {
			*index = i;
			count++;
		}
	}
	return count;
}

/* Finds the first row, and obeys a line such as Excel's `sep=;` above it. Refuses JSON. */
static bool
find_first_line(struct sample *sample, struct report *report)
{
	struct table_top *const top = sample->top;
	const struct rows *const rows = &sample->rows;
	size_t hashes = 0, lines = 0;

	sample_start(sample);
	while (lines < SAMPLE_ROWS && rows_next_line(&sample->rows)) {
		const struct span line = rows_line(rows),
				  rest = span_after(line, span_count(line, "[" BLANKS));

		if (lines == 0 &&
		    (rest.size == 0 || span_starts_any_case(rest, span_of("{\"")) ||
		     span_equals(rest, span_of("{"))) &&
		    rows->line >= top->first_line &&
		    span_holds((struct span){ line.at,
		                              (size_t)((const char *)sample->in.end - line.at) },
		               "\":"))
			return fail(report,
			            "the input is JSON; make a table of it, as with jq's @csv");
		if (lines == 0 && rows->size == 5 && span_starts_any_case(line, span_of("sep="))) {
			top->separator[0] = (char)rows->in->at[4];
			top->dialect.separator =
				top->dialect.separator ? top->dialect.separator : top->separator;
			top->first_line = max64(top->first_line, rows->line + 1);
		} else if (!is_plain_comment(line) && rows->line >= top->first_line) {
			hashes += may_be_comment(line);
			lines++;
		}
	}
	top->hash_names |= 2 * hashes > lines;
	sample->hash_first |= lines > 0 && hashes == lines;
	return true;
}

/* The dialect is judged from the first line that may be the heading, so titles do not sway it. */
static void
skip_titles(struct sample *sample, struct span first, struct span second)
{
	for (sample_start(sample); sample_next_line(sample);) {
		const struct span line = rows_line(&sample->rows);

		if (span_holds_any_case(line, first) && span_holds_any_case(line, second)) {
			sample->top->first_line = sample->rows.line;
			return;
		}
	}
}

/* Finds the row that has the headings which the user named. */
static bool
find_named_headings(struct sample *sample, const struct table_choice *choice, struct report *report)
{
	const struct rows *const rows = &sample->rows;
	struct cell_list cells = { "" };
	size_t most = 0, lacking = 0;
	uint64_t line = 0;

	for (sample_start(sample); sample_next_row(sample);) {
		size_t counts[2] = { 1, 1 };

		for (size_t i = 0; i < 2; i++)
			if (choice->columns[i].heading.size > 0)
				counts[i] = count_heading(rows, choice->columns[i].heading,
				                          &sample->top->indexes[i]);
		if (counts[0] > 0 && counts[1] > 0) {
			sample->top->first_line = rows->line;
			sample->top->looks = LOOKS_CERTAIN;
			return counts[0] + counts[1] == 2 ||
			       fail_at(report, rows->line,
			               "two columns are headed %s; give %s a number for it",
			               span_quote(choice->columns[counts[1] > 1].heading).text,
			               choice->option);
		}
		if (line == 0 || counts[0] + counts[1] > most) {
			most = counts[0] + counts[1];
			lacking = counts[0] > 0;
			cells = list_cells(rows);
			line = rows->line;
		}
	}
	return fail_at(report, line, "no column is headed %s; this line has %s",
	               span_quote(choice->columns[lacking].heading).text, cells.text);
}

/* Whether a cell could be a heading. Any byte past ASCII counts as a letter. */
static bool
is_word(struct span cell)
{
	static const char punctuation[] = DIGITS " _-.#\"'()%:?";
	size_t letters = 0;

	for (size_t i = 0; i < cell.size; i++) {
		const bool letter = cell.at[i] & 0x80 || (uint8_t)((cell.at[i] | 0x20) - 'a') < 26;

		if (!letter &&
		    (!is_among(cell.at[i], punctuation) || (letters == 0 && is_digit(cell.at[i]))))
			return false;
		letters += letter;
	}
	return letters > 0 && !is_missing_value(cell);
}

/* But a column of `children` holds a count or a list. */
static bool
heading_says_child(struct span cell)
{
	return span_holds_any_case(cell, span_of("child")) &&
	       !span_holds_any_case(cell, span_of("children"));
}

/* Whether just one cell of a row says parent, and just one other says id or child. */
static bool
pick_by_words(const struct rows *rows, size_t indexes[2])
{
	size_t counts[2] = { 0, 0 }, found[2] = { 0, 0 };

	for (size_t i = 0; i < rows->width; i++) {
		const struct span cell = heading_at(rows, i);
		const bool parent = span_holds_any_case(cell, span_of("parent"));

		if (is_word(cell) &&
		    (parent || heading_says_id(cell) || heading_says_child(cell))) {
			counts[parent]++;
			found[parent] = i;
		}
	}
	if (counts[0] == 1 && counts[1] == 1)
		memcpy(indexes, found, sizeof found);
	return counts[0] == 1 && counts[1] == 1;
}

/* Picks the columns by the first row, or by one that has only titles of one cell above it. */
static bool
find_usual_headings(struct sample *sample)
{
	struct table_top *const top = sample->top;

	for (sample_start(sample); sample_next_row(sample) && sample->count <= TITLES_MOST;) {
		if (pick_by_words(&sample->rows, top->indexes)) {
			top->looks = top->looks == LOOKS_CERTAIN || sample->count > 1 ||
			                             sample->rows.width > 2
			                     ? LOOKS_CERTAIN
			                     : LOOKS_HEADING;
			top->reversed = top->indexes[0] > top->indexes[1];
			top->first_line = sample->rows.line;
			return true;
		}
		if (sample->rows.width > 1)
			break;
	}
	return false;
}

/* Judges the first row by its words, and by the rows below it. pandas leaves a heading empty. */
static enum looks
judge_first_row(struct sample *sample)
{
	const size_t *const indexes = sample->top->indexes;
	const struct rows *const rows = &sample->rows;
	uint64_t words = 0, numbers = 0, higher = 0;

	sample_start(sample);
	(void)sample_next_row(sample);
	const struct span first = rows_cell(rows, indexes[0]), second = rows_cell(rows, indexes[1]);
	const bool usual[2] = { first.size == 0 || heading_is_usual(first),
		                heading_is_usual(second) };
	const enum name_kind kinds[2] = { first.size > 0 ? name_kind(first) : KIND_NUMBER,
		                          name_kind(second) };

	if ((first.size > 0 && !is_word(first)) || !is_word(second) ||
	    (indexes[0] != indexes[1] && span_equals(first, second)))
		return LOOKS_DATA;
	for (size_t i = 0; i < min_size(rows->width, 64); i++)
		words |= (uint64_t)is_word(rows_cell(rows, i)) << i;
	while (sample_next_row(sample)) {
		higher += name_kind(rows_cell(rows, indexes[0])) > kinds[0];
		for (size_t i = 0; i < min_size(rows->width, 64); i++) {
			if (is_missing_value(rows_cell(rows, i)))
				continue;
			if (name_kind(rows_cell(rows, i)) == KIND_NUMBER)
				numbers |= bit_of(i);
			else
				words &= ~bit_of(i);
		}
	}
	if ((usual[0] && usual[1]) || numbers & words & (bit_of(indexes[0]) | bit_of(indexes[1])))
		return LOOKS_HEADING;
	const bool unlike = numbers & words || (higher > 0 && higher + 1 == sample->count);

	return unlike || usual[0] || usual[1] ? LOOKS_LIKELY : LOOKS_WORDS;
}

/* A cell less any decimal places that are all zeros. */
static struct span
less_zero_places(struct span cell)
{
	const size_t mark = span_count(cell, DIGITS);

	if (mark + 1 < cell.size && is_among(cell.at[mark], ".,") &&
	    span_count(span_after(cell, mark + 1), "0") == cell.size - mark - 1)
		cell.size = mark;
	return cell;
}

/* How many different rows of the sample one column names, if another holds the rows' own names. */
static uint64_t
count_named(struct sample *sample, size_t own, size_t other)
{
	const struct rows *const rows = &sample->rows;
	struct names names = { 0 };
	uint32_t number;

	for (sample_start(sample); sample_next_row(sample);)
		if (less_zero_places(rows_cell(rows, own)).size - 1 < NAME_MOST)
			(void)names_add(&names, less_zero_places(rows_cell(rows, own)), &number,
			                &sample->ignored);
	uint64_t *const named = bits_new(names.count);

	for (sample_start(sample); sample_next_row(sample);)
		if (!span_equals(rows_cell(rows, own), rows_cell(rows, other)) &&
		    names_find(&names, less_zero_places(rows_cell(rows, other)), &number))
			bits_add(named, number);
	const uint64_t count = bits_count(named, names.count);

	memory_free(named);
	names_free(&names);
	return count;
}

/*
 * Finds the cells of a row. If every row has one more than the first, the last may be empty, or
 * else the first is R's row names. But between blanks, a last column may hold blanks of its own.
 */
static void
count_cells(struct sample *sample, const struct table_choice *choice)
{
	struct table_top *const top = sample->top;
	const struct rows *const rows = &sample->rows;
	bool more = true, filled = false, quoted = true;

	sample_start(sample);
	top->cells = sample_next_row(sample) ? rows->count : 0;
	top->widest = top->cells;
	while (sample_next_row(sample)) {
		top->widest = (size_t)max64(top->widest, rows->count);
		more &= rows->count == top->cells + 1;
		filled |= rows->width == rows->count;
		quoted &= rows->in->at[rows->cells[0].begin] == '"';
	}
	if (!more || sample->count < 2 || top->looks == LOOKS_DATA ||
	    (top->dialect.separator[0] == ' ' && !quoted &&
	     max64(top->indexes[0], top->indexes[1]) + 1 < top->cells))
		return;
	if (filled && top->looks < LOOKS_HEADING &&
	    (choice->picked || count_named(sample, 1, 2) <= count_named(sample, 0, 1)))
		return;
	top->cells++;
	top->unheaded = filled;
	for (size_t i = 0; filled && i < 2; i++)
		top->indexes[i] += !choice->picked || choice->columns[i].heading.size > 0;
	top->looks = filled ? LOOKS_CERTAIN : top->looks;
}

/*
 * Finds the two columns that link the most rows, by changing one of those in use, which win a tie.
 */
static void
find_likeliest(struct sample *sample, bool either)
{
	struct table_top *const top = sample->top;
	const size_t *const used = top->indexes;
	uint64_t most = count_named(sample, used[0], used[1]);

	if (either && most > 0)
		return;
	for (size_t i = 0; i < min_size(top->cells, COMPARED_COLUMNS); i++) {
		const size_t pairs[2][2] = { { used[0], i }, { i, used[1] } };

		for (size_t p = 0; p <= either && i != used[0] && i != used[1]; p++) {
			const uint64_t count = count_named(sample, pairs[p][0], pairs[p][1]);

			if (count > most)
				memcpy(top->likeliest, pairs[p], sizeof top->likeliest);
			most = max64(most, count);
		}
	}
}

/*
 * Between borders, a second line above the first rule belongs to the heading, as DuckDB's types do.
 */
static void
find_rule(struct sample *sample)
{
	uint64_t lines[3] = { 0 };

	for (sample_start(sample); sample->count < 3 && sample_next_line(sample);)
		lines[sample->count - 1] = sample->rows.line;
	if (lines[1] == lines[0] + 1 && lines[2] == lines[1] + 2)
		sample->top->rule_line = lines[1] + 1;
}

/* The last line that -H skips is a heading, and no title, if it has the cells of the row below. */
static void
look_above(struct sample *sample, const struct table_choice *choice)
{
	struct table_top *const top = sample->top;
	const uint64_t first_line = top->first_line;

	top->first_line = choice->skipped;
	sample_start(sample);
	const bool found = sample_next_row(sample) && sample->rows.last_line == choice->skipped;
	const size_t count = sample->rows.count;

	if (found && sample_next_row(sample) && sample->rows.count == count && count > 1)
		top->looks = LOOKS_CERTAIN;
	else
		top->first_line = first_line;
}

static bool
examine(struct sample *sample, const struct table_choice *choice, struct report *report)
{
	struct table_top *const top = sample->top;
	const bool named = choice->columns[0].heading.size + choice->columns[1].heading.size > 0;

	if (!find_first_line(sample, report))
		return false;
	if (named) {
		top->first_line -= choice->counted && top->first_line == choice->skipped + 1 &&
		                   choice->skipped > 0;
		skip_titles(sample, choice->columns[0].heading, choice->columns[1].heading);
	}
	if (!dialect_find(sample, choice, report) ||
	    (named && !find_named_headings(sample, choice, report)))
		return false;
	if (!named && choice->skipped > 0)
		look_above(sample, choice);
	const bool guesses = !choice->counted && !named;
	const bool worded = choice->linked && !choice->picked &&
	                    (guesses || top->looks == LOOKS_CERTAIN) && find_usual_headings(sample);

	sample_start(sample);
	if (!sample_next_row(sample))
		return fail(report, "the input has no rows");
	top->first_line = sample->rows.line;
	if (dialect_has_borders(&top->dialect) && (guesses || named))
		find_rule(sample);
	if (guesses && !worded)
		top->looks = judge_first_row(sample);
	count_cells(sample, choice);
	top->picked = choice->picked || worded;
	memcpy(top->likeliest, top->indexes, sizeof top->likeliest);
	if (!choice->picked && choice->linked && top->cells > 2)
		find_likeliest(sample, worded);
	return true;
}

bool
table_top_examine(struct table_top *top, struct input *in, const struct table_choice *choice)
{
	struct sample sample = { top, in,
		                 .hash_first = choice->counted || choice->hash_rows ||
		                               choice->columns[0].heading.size > 0 ||
		                               choice->columns[1].heading.size > 0 };

	(void)input_need(in, SAMPLE_BYTES);
	*top = (struct table_top){ .dialect.separator = choice->separator,
		                   .first_line = choice->skipped + 1,
		                   .hash_names = choice->hash_rows,
		                   .indexes = { choice->columns[0].index,
		                                choice->picked ? choice->columns[1].index : 1 } };
	const bool sound = examine(&sample, choice, in->report);

	rows_free(&sample.rows);
	return sound;
}
