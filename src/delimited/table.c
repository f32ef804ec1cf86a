/* Judging each row by its links to the others, and numbering the points. */
#include "delimited/table.h"

#include <inttypes.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "text/vocabulary.h"

/* A row's own name is at end 0 of its link, and its parent at end 1. */
static struct span
name_in(const struct table *table, uint64_t row, size_t end)
{
	return names_at(&table->names, table->links[2 * row + end]);
}

/* Files that were joined repeat their heading. */
static bool
repeats_first_row(const struct table *table, uint64_t row)
{
	return table->links[2 * row] == table->links[0] &&
	       table->links[2 * row + 1] == table->links[1];
}

static void
mark_heading(struct table *table)
{
	const struct span heading = name_in(table, 0, 0);

	table->headed = true;
	table->says_id =
		heading_says_id(heading) && !span_holds_any_case(heading, span_of("child"));
	for (uint64_t row = 0; row < table->row_count; row++)
		if (repeats_first_row(table, row))
			table->facts[row].role = ROW_HEADING;
}

/*
 * A first row such as `parent,child` has reversed the columns. But permfmt prints that row for two
 * points that are so named, and then the second has a row of its own.
 */
static void
check_reversal(struct table *table)
{
	struct table_top *const top = &table->columns.top;
	uint64_t row = 1;

	while (row < table->row_count &&
	       (table->links[2 * row + 1] != 0 || table->facts[row].no_parent))
		row++;
	if (row == table->row_count || *top->dialect.separator != '\t') {
		top->looks = LOOKS_CERTAIN;
		return;
	}
	top->looks = LOOKS_DATA;
	top->indexes[0] = 0;
	top->indexes[1] = 1;
	for (row = 0; row < table->row_count; row++) {
		const uint32_t name = table->links[2 * row + 1];

		table->links[2 * row + 1] = table->links[2 * row];
		table->links[2 * row] = name;
	}
}

static void
find_names_with_rows(struct table *table)
{
	table->has_row = bits_new(table->names.count);
	for (uint64_t row = 0; row < table->row_count; row++)
		if (table_is_data(table, row))
			bits_add(table->has_row, table->links[2 * row]);
}

/* What the links show. */
struct linking {
	uint64_t *shared; /* the set of names that are in several rows */
	bool closed;      /* every parent below the first row has a row */
};

static struct linking
find_linking(const struct table *table)
{
	struct linking linking = { bits_new(table->names.count), table->row_count > 1 };
	uint64_t *const seen = bits_new(table->names.count);

	for (uint64_t row = 0; row < table->row_count; row++) {
		const uint32_t name = table->links[2 * row], parent = table->links[2 * row + 1];

		if (!table_is_data(table, row) || (row > 0 && repeats_first_row(table, row)))
			continue;
		linking.shared[name / 64] |= seen[name / 64] & bit_of(name);
		linking.shared[parent / 64] |= seen[parent / 64] & bit_of(parent);
		bits_add(seen, name);
		bits_add(seen, parent);
		linking.closed &=
			row == 0 || table->facts[row].doubtful || bits_has(table->has_row, parent);
	}
	memory_free(seen);
	return linking;
}

/* The parent comes first, since it nearly always settles this. */
static inline bool
is_linked(const struct table *table, const struct linking *linking, uint64_t row)
{
	return bits_has(linking->shared, table->links[2 * row + 1]) ||
	       bits_has(linking->shared, table->links[2 * row]);
}

/* A row is beyond doubt if it links, is its own parent, or has a parent and is more than words. */
static inline bool
is_surely_data(const struct table *table, const struct linking *linking, uint64_t row)
{
	return is_linked(table, linking, row) ||
	       (!table->facts[row].no_parent &&
	        (links_kind(table, row) > KIND_WORDS ||
	         table->links[2 * row] == table->links[2 * row + 1]));
}

/* -H has said that the rest is data, so then only a plain comment is one. */
static bool
mark_comments(struct table *table, const struct linking *linking)
{
	bool noted = false;

	for (uint64_t row = 0; row < table->row_count; row++) {
		struct row_facts *const facts = &table->facts[row];

		if (!facts->doubtful || !table_is_data(table, row))
			continue;
		const bool linked = is_linked(table, linking, row),
			   plain = facts->disabled || is_plain_comment(name_in(table, row, 0));

		if (linked && facts->disabled)
			return fail_at(
				table->report, table_line(table, row),
				"this line may be a comment or a row; delete it, or if it is a "
				"row, put its first cell in double quotes");
		if (linked || (table->choice->table.counted && !plain))
			continue;
		facts->role = ROW_COMMENT;
		if (!noted && !plain)
			report_note(table->report, table_line(table, row),
			            "this line links to no row, and is taken for a comment; if it "
			            "is a row, put its first cell in double quotes");
		noted |= !plain;
	}
	return true;
}

/* The least kind of name in the rows that are beyond doubt, if they outnumber those of a lesser
 * kind. */
static enum name_kind
usual_kind(const struct table *table, const struct linking *linking)
{
	uint64_t sure = 0, others[NAME_KINDS] = { 0 };
	enum name_kind least = KIND_NUMBER;

	for (uint64_t row = 1; row < table->row_count && least > KIND_WORDS; row++) {
		const enum name_kind kind = links_kind(table, row);

		if (!is_surely_data(table, linking, row)) {
			others[kind] += table_is_data(table, row);
		} else if (table_is_data(table, row)) {
			least = kind < least ? kind : least;
			sure++;
		}
	}
	const uint64_t lesser = others[KIND_WORDS] + (least == KIND_NUMBER ? others[KIND_CODE] : 0);

	return sure >= max64(lesser, 1) ? least : KIND_WORDS;
}

static void
note_first_row(const struct table *table, bool closed)
{
	const struct table_top *const top = &table->columns.top;
	const struct span name = name_in(table, 0, 0), parent = name_in(table, 0, 1);
	const bool related = span_holds_any_case(name, parent) || span_holds_any_case(parent, name);

	if (!table->headed && top->looks == LOOKS_WORDS)
		report_note(table->report, top->first_line,
		            "%s and %s are read as data, as -H 0 would; if they are a heading, "
		            "give -H %" PRIu64,
		            span_quote(name).text, span_quote(parent).text, top->first_line);
	else if (table->headed && top->looks < LOOKS_HEADING && !(closed && related))
		report_note(table->report, top->first_line,
		            "%s and %s are taken for a heading, as -H %" PRIu64
		            " would; if they are data, give -H 0",
		            span_quote(name).text, span_quote(parent).text, top->first_line);
}

/* A heading such as `to,from` may run either way: `manager,department` does not run backwards. */
static bool
check_direction(const struct table *table)
{
	const struct span name = name_in(table, 0, 0), parent = name_in(table, 0, 1);

	return !table->headed || table->columns.top.picked || !heading_means_successor(name) ||
	       (table->choice->table.counted && !heading_is_usual(name)) ||
	       heading_means_successor(parent) ||
	       fail_at(table->report, table_line(table, 0),
	               "the heading may name the parent first; give -c 2,1 if each %s leads to its "
	               "%s, or -c 1,2 for the reverse",
	               span_quote(parent).text, span_quote(name).text);
}

static bool
refuse_stray(const struct table *table, uint64_t row, bool like_heading)
{
	const uint64_t line = table_line(table, row),
		       above = table->headed ? table_line(table, 0) : 0;

	if (like_heading && table->headed)
		return fail_at(
			table->report, line,
			"this line looks like a heading, but differs from that on line %" PRIu64
			"; give joined files the same columns, or if it is a row, give -H %" PRIu64,
			above, above);
	if (like_heading)
		return fail_at(table->report, line,
		               "this line looks like a heading; if it is, give -H %" PRIu64
		               ", or else -H %" PRIu64,
		               line, above);
	return fail_at(table->report, line,
	               "%s links to no other row, and is unlike their names; delete the line, or "
	               "if it is a row, give -H %" PRIu64,
	               span_quote(name_in(table, row, 0)).text, above);
}

/* Finds the heading, and refuses a title, a total or a footer that would become a point. */
static bool
judge_unlinked(struct table *table, const struct linking *linking)
{
	const bool may_be_heading = !table->headed && !is_linked(table, linking, 0) &&
	                            table->links[0] != table->links[1];
	enum name_kind usual =
		NAME_KINDS; /* not known, since it takes a pass and is seldom needed */

	if (may_be_heading && columns_have_heading(&table->columns, false, linking->closed))
		mark_heading(table);
	for (uint64_t row = 0; row < table->row_count; row++) {
		if (!table_is_data(table, row) || is_surely_data(table, linking, row) ||
		    links_kind(table, row) == KIND_NUMBER)
			continue;
		const bool like_heading = row > 0 && row < TITLES_MOST &&
		                          !table->facts[row].no_parent &&
		                          heading_is_usual(name_in(table, row, 0)) &&
		                          heading_is_usual(name_in(table, row, 1));

		if (usual == NAME_KINDS)
			usual = usual_kind(table, linking);
		if (row == 0 && may_be_heading && links_kind(table, row) < usual)
			mark_heading(table);
		else if (links_kind(table, row) < usual || (like_heading && !table->headed))
			return refuse_stray(table, row, like_heading);
	}
	if (may_be_heading)
		note_first_row(table, linking->closed);
	return true;
}

/* Whether no row has a parent, though blanks could part the first, as in `a => b,`. */
static bool
lacks_separator(const struct table *table)
{
	for (uint64_t row = 0; row < table->row_count; row++)
		if (!table->facts[row].no_parent && table_is_data(table, row))
			return false;
	return !table->headed && span_holds(name_in(table, 0, 0), " ");
}

/* A title, or a row with another separator, is read as a root that nothing leads to. */
static bool
check_separator(const struct table *table, const struct linking *linking)
{
	if (lacks_separator(table))
		return fail_at(
			table->report, table_line(table, 0),
			"no row has a parent, from %s on; give the separator with -d, such as "
			"-d ' ' for blanks",
			span_quote(name_in(table, 0, 0)).text);
	for (uint64_t row = table->headed; row < table->row_count; row++) {
		if (table->facts[row].no_parent && links_unparted(table, row) &&
		    !is_linked(table, linking, row)) {
			report_note(table->report, table_line(table, row),
			            "%s lacks the separator of the other rows, so it is read as a "
			            "root; give -d ' ' if any blanks part the rows, -H if it is a "
			            "title, or else -d with the separator",
			            span_quote(name_in(table, row, 0)).text);
			break;
		}
	}
	return true;
}

/* Gives a role to each row that is not data, and settles what each parent means. */
static bool
judge_rows(struct table *table)
{
	const struct table_choice *const choice = &table->choice->table;

	if (table->columns.top.reversed && table->columns.top.looks != LOOKS_CERTAIN)
		check_reversal(table);
	if (table->columns.top.looks == LOOKS_CERTAIN)
		mark_heading(table);
	find_names_with_rows(table);
	if (!parents_interpret(table))
		return false;
	const struct linking linking = find_linking(table);
	const bool sound = mark_comments(table, &linking) &&
	                   (choice->counted || judge_unlinked(table, &linking)) &&
	                   check_direction(table) &&
	                   columns_check_cells(&table->columns, table->headed) &&
	                   (choice->separator || check_separator(table, &linking));

	memory_free(linking.shared);
	if (sound)
		parents_settle_zero(table);
	return sound;
}

static struct quote
parent_shown(const struct table *table, uint64_t row)
{
	return table->facts[row].no_parent ? (struct quote){ "no parent" }
	                                   : span_quote(name_in(table, row, 1));
}

static bool
refuse_conflict(const struct table *table, uint64_t row)
{
	uint64_t first = 0;

	while (table->links[2 * first] != table->links[2 * row] || !table_is_data(table, first))
		first++;
	return fail_at(table->report, table_line(table, row),
	               "%s leads to %s here, but to %s on line %" PRIu64
	               "; -u first or -u last drops the other rows%s",
	               span_quote(name_in(table, row, 0)).text, parent_shown(table, row).text,
	               parent_shown(table, first).text, table_line(table, first),
	               table->columns.top.picked ? "" : ", and -c 2,1 swaps the columns");
}

/*
 * Gives their roles to the rows of names that have several. The map's successors are still names.
 */
static bool
judge_repeats(struct table *table)
{
	const struct link_choice *const choice = table->choice;
	uint64_t *const met = bits_new(table->names.count);
	bool quiet = choice->conflict != CONFLICT_REFUSE || choice->keeps_rows;

	for (uint64_t row = 0; row < table->row_count && !table->report->failed; row++) {
		const uint32_t name = table->links[2 * row];

		if (!table_is_data(table, row))
			continue;
		if (table->map.next[table->name_points[name]] != table->links[2 * row + 1]) {
			table->facts[row].role = ROW_DROPPED;
			if (choice->conflict == CONFLICT_REFUSE && !choice->lenient)
				(void)refuse_conflict(table, row);
		} else if (bits_has(met, name)) {
			table->facts[row].role = ROW_REPEAT;
			if (!quiet)
				report_note(table->report, table_line(table, row),
				            "%s starts an earlier row too, so from here on the "
				            "points no longer line up with the rows; -u first says "
				            "that is fine",
				            span_quote(name_in(table, row, 0)).text);
			quiet = true;
		} else {
			bits_add(met, name);
		}
	}
	memory_free(met);
	return !table->report->failed;
}

/* Makes a name the next point, unless it is in the set of those that are points already. */
static inline bool
add_point(struct table *table, uint64_t *numbered, uint32_t name, uint32_t parent)
{
	if (bits_has(numbered, name))
		return false;
	bits_add(numbered, name);
	table->point_names[table->map.n] = name;
	table->map.next[table->map.n++] = parent;
	return true;
}

/* Gives a point to each name that has a row. Returns whether any has several. */
static bool
number_rows(struct table *table, uint64_t *numbered)
{
	const uint32_t *const links = table->links;
	bool repeats = false;

	meter_start("numbering", table->row_count);
	for (uint64_t row = 0; row < table->row_count; meter_tick(row++))
		repeats |= table_is_data(table, row) &&
		           !add_point(table, numbered, links[2 * row], links[2 * row + 1]);
	table->points_with_rows = table->map.n;
	map_scatter(table->name_points, table->point_names, NULL, table->map.n);
	for (uint64_t row = 0;
	     repeats && table->choice->conflict == CONFLICT_LAST && row < table->row_count; row++)
		if (table_is_data(table, row))
			table->map.next[table->name_points[links[2 * row]]] = links[2 * row + 1];
	return repeats;
}

static bool
make_map(struct table *table)
{
	struct map *const map = &table->map;
	uint64_t *const numbered = bits_new(table->names.count);

	table->point_names = memory_get(table->names.count, sizeof *table->point_names);
	table->name_points = memory_get(table->names.count, sizeof *table->name_points);
	map->next = memory_get(table->names.count, MAP_BYTES);
	const bool sound = !number_rows(table, numbered) || judge_repeats(table);

	for (uint64_t x = 0; x < table->points_with_rows; x++)
		if (add_point(table, numbered, map->next[x], map->next[x]))
			table->name_points[map->next[x]] = (uint32_t)(map->n - 1);
	map_gather(map->next, table->name_points, map->next, map->n);
	memory_free(numbered);
	return sound && (map->n > 0 || fail(table->report, "the table has a heading, but no rows"));
}

bool
table_read(struct table *table, struct input *in, const struct link_choice *choice)
{
	*table = (struct table){ .choice = choice, .report = in->report };
	if (!links_read(table, in) || !judge_rows(table))
		return false;
	if (!choice->keeps_index) {
		memory_free(table->names.slots);
		table->names.slots = NULL;
	}
	return make_map(table) && parents_check(table);
}

void
table_free_links(struct table *table)
{
	memory_free(table->links);
	table->links = NULL;
	if (table->choice->keeps_index)
		return;
	memory_free(table->name_points);
	table->name_points = NULL;
}

void
table_free(struct table *table)
{
	void *const arrays[] = { table->point_names, table->name_points, table->facts,
		                 table->has_row,     table->links,       table->row_places,
		                 table->jumps };

	for (size_t i = 0; i < COUNT_OF(arrays); i++)
		memory_free(arrays[i]);
	map_free(&table->map);
	names_free(&table->names);
	columns_close(&table->columns);
}

struct reordering {
	const struct table *table;
	uint64_t *places;
};

static void
gather_places(void *context, uint64_t begin, uint64_t end)
{
	const struct reordering *const job = context;

	for (uint64_t x = begin; x < end; x++)
		job->places[x] = job->table->names.places[job->table->point_names[x]];
}

void
table_take_names(struct table *table, struct names *names)
{
	uint64_t *const places = memory_get(table->map.n, sizeof *places);

	threads_pass(table->map.n, gather_places, &(struct reordering){ table, places });
	*names = (struct names){ table->names.text, table->names.size, table->map.n,
		                 .places = places, .borrowed = table->names.borrowed };
	table->names.text = NULL;
}
