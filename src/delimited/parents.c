/* A parent that has no row may mark a root, be another name misspelt, or be a point of its own. */
#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <wctype.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "delimited/table.h"
#include "text/decoder.h"
#include "text/literal.h"
#include "text/vocabulary.h"

static bool
is_users_mark(const struct table *table, struct span name)
{
	for (size_t i = 0; i < table->choice->mark_count; i++)
		if (span_equals(name, span_trim(span_of(table->choice->marks[i]))))
			return true;
	return false;
}

static bool
has_usual_marks(const struct table *table)
{
	return !is_users_mark(table, span_of(""));
}

/* Whether most names are numbers, and none of the first has a decimal point as 1.2 has. */
static bool
ids_are_whole(const struct table *table)
{
	const uint64_t count = min64(table->row_count, SAMPLE_ROWS);
	uint64_t numbers = 0;

	for (uint64_t row = 0; row < count; row++) {
		if (links_kind(table, row) == KIND_NUMBER &&
		    span_holds(names_at(&table->names, table->links[2 * row]), "."))
			return false;
		numbers += links_kind(table, row) == KIND_NUMBER;
	}
	return 2 * numbers >= count;
}

struct whole_number {
	char text[24 + NAMES_SLACK]; /* empty if there is none */
	bool rounded;                /* a float cannot hold it, or it lacks digits */
	bool shortened; /* its last digits are zeros that are not written, as in 1.2e+07 */
};

/* Reads a whole number that is written as a float. But 1,000 may be a thousand. */
static struct whole_number
read_whole_float(struct span name)
{
	const size_t comma = span_find(name, ",");
	struct whole_number whole = { .text = "" };
	char text[64] = "";
	uint64_t value;

	if (name.size >= sizeof text || span_count(name, DIGITS "+-") == name.size ||
	    span_count(name, DIGITS "+-.,eE") < name.size || comma + 4 == name.size)
		return whole;
	memcpy(text, name.at, name.size);
	if (comma < name.size)
		text[comma] = '.';
	if (literal_value(text, SPELL_POINT | SPELL_NEGATIVE, &value))
		return whole;
	(void)snprintf(whole.text, sizeof whole.text, "%s%" PRIu64,
	               *text == '-' && value > 0 ? "-" : "", value);
	whole.rounded = literal_may_be_rounded(text, value) || value > UINT64_C(1) << 53;
	whole.shortened = strchr(text, '.') && literal_places(text) < 0;
	return whole;
}

/* Whether a name is like 1.000, and 1000 has a row. */
static bool
names_thousands(const struct table *table, struct span name)
{
	char digits[8];
	uint32_t number;

	if (name.size >= sizeof digits || span_find(name, ".") + 4 != name.size)
		return false;
	(void)snprintf(digits, sizeof digits, "%.*s000", (int)name.size - 4, name.at);
	return names_find(&table->names, span_of(digits), &number) &&
	       bits_has(table->has_row, number);
}

/* If a parent with no row is a whole number that is written as a float, makes it that number. */
static bool
match_by_value(struct table *table, uint64_t row)
{
	uint32_t *const parent = &table->links[2 * row + 1];
	const struct span name = names_at(&table->names, *parent);
	const struct whole_number whole = read_whole_float(name);
	uint32_t number = 0;
	const bool known = names_find(&table->names, span_of(whole.text), &number);

	if (whole.text[0] && names_thousands(table, name))
		return fail_at(table->report, table_line(table, row),
		               "the parent %s may have thousands or decimal places; save the ids "
		               "as plain digits",
		               span_quote(name).text);
	if (whole.rounded || (whole.shortened && !(known && bits_has(table->has_row, number))))
		return fail_at(table->report, table_line(table, row),
		               "the parent %s may have been rounded; save the ids as whole numbers",
		               span_quote(name).text);
	if (known)
		*parent = number;
	if (known || !whole.text[0])
		return true;
	memory_extend(&table->has_row, bits_words(table->names.count + 1));
	return links_add_name(table, span_of(whole.text), parent);
}

static void
make_root(struct table *table, uint64_t row)
{
	table->facts[row].no_parent = true;
	table->links[2 * row + 1] = table->links[2 * row];
}

bool
parents_interpret(struct table *table)
{
	const bool whole = ids_are_whole(table), usual = has_usual_marks(table);

	for (uint64_t row = 0; row < table->row_count; row++) {
		const uint32_t *const parent = &table->links[2 * row + 1];

		if (table->choice->mark_count == 0 && bits_has(table->has_row, *parent))
			continue;
		if (whole && !bits_has(table->has_row, *parent) &&
		    !is_users_mark(table, names_at(&table->names, *parent)) &&
		    !match_by_value(table, row))
			return false;
		const struct span name = names_at(&table->names, *parent);

		if (is_users_mark(table, name)) {
			make_root(table, row);
		} else if (usual && !bits_has(table->has_row, *parent) && is_missing_value(name)) {
			if (!whole && !table->doubtful_mark.line && may_be_name(name)) {
				table->doubtful_mark.name = *parent;
				table->doubtful_mark.line = table_line(table, row);
			}
			make_root(table, row);
		}
	}
	return true;
}

static inline bool
lacks_parent(const struct table *table, uint64_t row)
{
	return !bits_has(table->has_row, table->links[2 * row + 1]) &&
	       table->facts[row].role < ROW_DROPPED;
}

void
parents_settle_zero(struct table *table)
{
	const bool marks = table->headed && table->says_id && has_usual_marks(table);
	uint32_t zero;

	if (!names_find(&table->names, span_of("0"), &zero) || bits_has(table->has_row, zero))
		return;
	bool found = false;

	for (uint64_t row = 0; row < table->row_count; row++) {
		if (table->links[2 * row + 1] != zero || !table_is_data(table, row))
			continue;
		found = true;
		if (marks)
			make_root(table, row);
	}
	if (found && marks)
		report_note(table->report, 0,
		            "0 has no row, and is taken to mark a root, as -r 0 would; if it is a "
		            "point, give -r ''");
	else if (found && table->choice->mark_count == 0)
		report_note(table->report, 0,
		            "0 has no row, and is read as a point; if it marks a root, give -r 0");
}

struct folded {
	char text[1024 + NAMES_SLACK];
};

/* A name in small letters, with every kind of blank as a space. Empty if it is too long. */
static struct span
fold(struct span name, struct folded *folded)
{
	size_t size = 0;

	while (name.size > 0 && size + 4 + NAMES_SLACK < sizeof folded->text) {
		const int32_t c = span_take_character(&name);

		if (decoder_plain_form(c) == ' ')
			folded->text[size++] = ' ';
		else if (c >= DECODER_BYTE)
			folded->text[size++] = (char)(c - DECODER_BYTE);
		else
			size += utf8_encode((uint8_t *)folded->text + size,
			                    (uint32_t)towlower((wint_t)c));
	}
	return (struct span){ folded->text, name.size > 0 ? 0 : size };
}

static bool
refuse_misspelt(struct table *table)
{
	struct names missing = { 0 };
	uint64_t *rows = NULL; /* the first that has each as its parent */
	struct folded folded = { "" };
	uint32_t number;

	(void)setlocale(LC_CTYPE, "C.UTF-8");
	for (uint64_t row = table->row_count; row-- > 0;) {
		if (!lacks_parent(table, row))
			continue;
		const struct span name =
			fold(names_at(&table->names, table->links[2 * row + 1]), &folded);

		if (name.size > 0 && names_add(&missing, name, &number, table->report)) {
			memory_extend(&rows, missing.count);
			rows[number] = row;
		}
	}
	for (uint64_t row = 0; rows && row < table->row_count; row++) {
		const struct span name = names_at(&table->names, table->links[2 * row]);

		if (table_is_data(table, row) && names_find(&missing, fold(name, &folded), &number))
			report_error(table->report, table_line(table, rows[number]),
			             "the parent %s has no row, but %s has one, on line %" PRIu64
			             "; spell them alike, or give -r '' if they differ",
			             span_quote(names_at(&table->names,
			                                 table->links[2 * rows[number] + 1]))
			                     .text,
			             span_quote(name).text, table_line(table, row));
	}
	names_free(&missing);
	memory_free(rows);
	return !table->report->failed;
}

/* Headings can mislead, as in `id,category,parent_category`. */
static bool
check_picked_columns(const struct table *table)
{
	const struct table_top *const top = &table->columns.top;

	if (memcmp(top->likeliest, top->indexes, sizeof top->indexes) == 0)
		return true;
	for (uint64_t x = 0; x < table->points_with_rows; x++)
		if (table->map.next[x] != x && table->map.next[x] < table->points_with_rows)
			return true;
	return fail_at(
		table->report, top->first_line,
		"the heading picks the columns %zu,%zu, which link no row to another, but %zu,%zu "
		"do; give -c with the pair that you mean",
		top->indexes[0] + 1, top->indexes[1] + 1, top->likeliest[0] + 1,
		top->likeliest[1] + 1);
}

bool
parents_check(struct table *table)
{
	uint64_t count = 0, first = 0;

	if (!check_picked_columns(table))
		return false;
	for (uint64_t row = 0; row < table->row_count && !table->marks_roots; row++)
		table->marks_roots = table->facts[row].no_parent && table_is_data(table, row) &&
		                     !links_unparted(table, row);
	if (table->map.n == table->points_with_rows || !table->marks_roots)
		return true;
	for (uint64_t row = table->row_count; row-- > 0;) {
		if (lacks_parent(table, row)) {
			count++;
			first = row;
		}
	}
	const struct quote parent =
		span_quote(names_at(&table->names, table->links[2 * first + 1]));

	if (table->doubtful_mark.line) {
		const struct span mark = names_at(&table->names, table->doubtful_mark.name);

		return fail_at(table->report, table->doubtful_mark.line,
		               "%s may mark a root, or be a name with no row as %s is; give -r "
		               "%.*s if it is a mark, or else -r ''",
		               span_quote(mark).text, parent.text, (int)mark.size, mark.at);
	}
	if (table->choice->lenient)
		return true;
	if (has_usual_marks(table) && !refuse_misspelt(table))
		return false;
	report_note(table->report, table_line(table, first),
	            "the parent %s has no row, and is read as a root; %" PRIu64
	            " row%s such a parent",
	            parent.text, count, count == 1 ? " has" : "s have");
	return true;
}

static uint32_t
point_named(const struct table *table, struct span name)
{
	uint32_t number;

	if (!names_find(&table->names, name, &number))
		return NO_POINT;
	return table->point_names[table->name_points[number]] == number ? table->name_points[number]
	                                                                : NO_POINT;
}

uint32_t
table_find(const struct table *table, struct span name)
{
	const uint32_t point = point_named(table, name);

	if (point != NO_POINT || names_thousands(table, name))
		return point;
	const struct whole_number whole = read_whole_float(name);

	return whole.rounded ? NO_POINT : point_named(table, span_of(whole.text));
}
