/*
 * What a row means can depend on any other: `NA` is a point if it has a row, and a first row is
 * data if its names come again. So the rows are all read as links first, and judged here.
 */
#include "delimited/successors.h"

#include <inttypes.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"

/*
 * As a successor, a name has a meaning: 0 for itself; the number of another name plus 1, as where
 * `7.0` stands for `7`; or this, if it marks a root, as `NULL` does.
 */
#define NO_SUCCESSOR UINT32_MAX

/* Names are known here by their numbers in `links.names`. */
struct judged_table {
	struct links links;
	const struct successor_choice *choice;
	struct report *report;
	uint64_t first;     /* the first row of data: 1 under a heading */
	uint64_t *has_row;  /* a set of names */
	uint32_t *meanings; /* of each name as a successor */
	uint64_t *numbered; /* a set: the names that are points so far */
	uint32_t *names;    /* of each point */
	uint32_t *points;   /* of each name that is one */
	struct map map;     /* its successors are names until all points are known */
};

static struct span
name_of(const struct judged_table *table, uint32_t name)
{
	return names_at(&table->links.names, name);
}

/* Files that were joined repeat their heading. */
static bool
repeats_first_row(const struct links *links, uint64_t row)
{
	return links->ends[2 * row] == links->ends[0] && links->ends[2 * row + 1] == links->ends[1];
}

static bool
is_data(const struct judged_table *table, uint64_t row)
{
	return table->first == 0 || !repeats_first_row(&table->links, row);
}

/* The first row's names are numbered 0 and ends[1], which is 0 or 1. */
static bool
first_names_recur(const struct links *links)
{
	for (uint64_t row = 1; row < links->count; row++)
		if (min64(links->ends[2 * row], links->ends[2 * row + 1]) <= links->ends[1] &&
		    !repeats_first_row(links, row))
			return true;
	return false;
}

static bool
judge_heading(struct judged_table *table)
{
	const struct links *const links = &table->links;

	if (links->count > 0 && (links->heading == HEADING_CERTAIN ||
	                         (links->heading != HEADING_NONE && !first_names_recur(links)))) {
		const struct span from = name_of(table, 0), to = name_of(table, links->ends[1]);

		table->first = links->heading != HEADING_POSSIBLE;
		if (links->heading == HEADING_POSSIBLE)
			report_note(table->report, links->lines[0],
			            "%s and %s are read as data, as -H 0 would; if they are a "
			            "heading, give -H %" PRIu32,
			            span_quote(from).text, span_quote(to).text, links->lines[0]);
		else if (links->heading == HEADING_LIKELY)
			report_note(table->report, links->lines[0],
			            "%s and %s are taken for a heading, as -H %" PRIu32
			            " would; if they are data, give -H 0",
			            span_quote(from).text, span_quote(to).text, links->lines[0]);
		else if (!table->choice->table.picked && heading_means_successor(from) &&
		         !heading_means_successor(to))
			report_note(table->report, links->lines[0],
			            "each %s leads to its %s, as -c 1,2 says; for the reverse, "
			            "give -c 2,1",
			            span_quote(from).text, span_quote(to).text);
	}
	return links->count > table->first ||
	       fail(table->report, "the table has a heading, but no rows");
}

static bool
is_users_mark(const struct judged_table *table, struct span name)
{
	for (size_t i = 0; i < table->choice->mark_count; i++)
		if (span_equals(name, span_trim(span_of(table->choice->marks[i]))))
			return true;
	return false;
}

/* Whether it is a whole number and ".0", as pandas writes the numbers of a column with gaps. */
static bool
is_whole_float(struct span name)
{
	const size_t sign = name.at[0] == '-', digits = span_count(span_after(name, sign), DIGITS);

	return digits > 0 && span_equals(span_after(name, sign + digits), span_of(".0"));
}

/* Makes each whole float with no row mean its integer, which may be a new name. */
static bool
find_integers(struct judged_table *table)
{
	struct names *const names = &table->links.names;
	const uint64_t count = names->count;
	struct names integers = { 0 };
	bool going = true;

	/* Where points are named like 1.1, a root 1.0 is no float. */
	if (span_holds(name_of(table, table->links.ends[2 * table->first]), "."))
		return true;
	for (uint32_t name = 0; going && name < count; name++) {
		if (bits_has(table->has_row, name))
			continue;
		const struct span text = name_of(table, name);

		if (is_whole_float(text) && !is_users_mark(table, text)) {
			table->meanings[name] = NO_SUCCESSOR;
			going = names_append(&integers, (struct span){ text.at, text.size - 2 }, 0,
			                     table->report);
		}
	}
	uint32_t *const found = going ? names_merge(names, &integers, table->report) : NULL;

	for (uint64_t name = 0, i = 0; found && i < integers.count; name++)
		if (table->meanings[name] == NO_SUCCESSOR)
			table->meanings[name] = found[i++] + 1;
	names_free(&integers);
	memory_free(found);
	if (!found)
		return false;
	memory_extend(&table->meanings, names->count);
	memory_extend(&table->has_row, bits_words(names->count));
	return true;
}

static bool
find_meanings(struct judged_table *table)
{
	const struct links *const links = &table->links;
	const uint64_t count = links->names.count;

	table->has_row = bits_new(count);
	table->meanings = memory_get(count, sizeof *table->meanings);
	for (uint64_t row = table->first; row < links->count; row++)
		if (is_data(table, row))
			bits_add(table->has_row, links->ends[2 * row]);
	if (!find_integers(table))
		return false;
	for (uint32_t name = 0; name < links->names.count; name++) {
		if (table->choice->mark_count == 0 && bits_has(table->has_row, name))
			continue;
		const uint32_t meant = table->meanings[name] ? table->meanings[name] - 1 : name;

		if (is_users_mark(table, name_of(table, meant)) ||
		    (!bits_has(table->has_row, meant) && is_missing_value(name_of(table, meant))))
			table->meanings[name] = NO_SUCCESSOR;
	}
	return true;
}

static bool
refuse_conflict(const struct judged_table *table, uint64_t row, uint32_t earlier, uint32_t later)
{
	const struct links *const links = &table->links;
	const uint32_t name = links->ends[2 * row];
	uint64_t first = table->first;

	while (links->ends[2 * first] != name || !is_data(table, first))
		first++;
	return fail_at(table->report, links_line(links, row),
	               "%s leads to %s here, but to %s on line %" PRIu64
	               "; choose with -u first or -u last%s",
	               span_quote(name_of(table, name)).text,
	               span_quote(name_of(table, later)).text,
	               span_quote(name_of(table, earlier)).text, links_line(links, first),
	               table->choice->table.picked ? "" : ", or swap the columns with -c 2,1");
}

/* `has_row` is small enough for the cache, and spares most rows a look at `meanings`. */
static inline uint32_t
successor_in(const struct judged_table *table, uint64_t row)
{
	const uint32_t *const ends = table->links.ends + 2 * row;

	if (table->choice->mark_count == 0 && bits_has(table->has_row, ends[1]))
		return ends[1];
	const uint32_t meaning = table->meanings[ends[1]];

	return meaning == NO_SUCCESSOR ? ends[0] : meaning ? meaning - 1 : ends[1];
}

/* Makes a name the next point, unless it is one already. */
static inline bool
add_point(struct judged_table *table, uint32_t name, uint32_t successor)
{
	if (bits_has(table->numbered, name))
		return false;
	bits_add(table->numbered, name);
	table->names[table->map.n] = name;
	table->map.next[table->map.n++] = successor;
	return true;
}

/* Goes through the rows from the first that adds no point. */
static bool
judge_repeats(struct judged_table *table, uint64_t first)
{
	const struct links *const links = &table->links;

	for (uint64_t row = first; row < links->count; row++) {
		if (!is_data(table, row))
			continue;
		uint32_t *const successor = &table->map.next[table->points[links->ends[2 * row]]];

		if (table->choice->conflict == CONFLICT_LAST)
			*successor = successor_in(table, row);
		else if (*successor != successor_in(table, row))
			return refuse_conflict(table, row, *successor, successor_in(table, row));
	}
	if (table->choice->conflict == CONFLICT_REFUSE)
		report_note(table->report, links_line(links, first),
		            "%s starts an earlier row too, so from here on the points no longer "
		            "line up with the rows; -u first says that is fine",
		            span_quote(name_of(table, links->ends[2 * first])).text);
	return true;
}

/* Gives a point to each name that has a row. */
static bool
number_rows(struct judged_table *table)
{
	const uint64_t count = table->links.count;
	uint64_t repeat = count;

	meter_start("numbering", count);
	for (uint64_t row = table->first; row < count; meter_tick(row++))
		if (!is_data(table, row) ||
		    !add_point(table, table->links.ends[2 * row], successor_in(table, row)))
			repeat = min64(repeat, row);
	map_scatter(table->points, table->names, NULL, table->map.n);
	return repeat == count || table->choice->conflict == CONFLICT_FIRST ||
	       judge_repeats(table, repeat);
}

/* Adds the successors that have no row as roots, and turns all from names into points. */
static void
number_successors(struct judged_table *table)
{
	struct map *const map = &table->map;

	for (uint64_t x = 0, rows = map->n; x < rows; x++) {
		const uint32_t name = map->next[x];

		if (!add_point(table, name, name))
			continue;
		table->points[name] = (uint32_t)(map->n - 1);
		if (table->choice->mark_count == 0 &&
		    span_equals(name_of(table, name), span_of("0")))
			report_note(table->report, 0,
			            "0 has no row, and is read as a point; if it marks a root, "
			            "give -r 0");
	}
	map_gather(map->next, table->points, map->next, map->n);
}

/* A title, or a row with another separator, is read as a root that nothing leads to. */
static void
note_unparted(struct judged_table *table)
{
	const struct links *const links = &table->links;
	uint64_t *const alone = table->has_row;
	uint64_t row = bits_next(links->unparted, links->count, 0);

	if (row == links->count || table->choice->table.separator)
		return;
	for (uint64_t other = 0; other < links->count; other++)
		if (links->ends[2 * other] != links->ends[2 * other + 1])
			alone[links->ends[2 * other + 1] / 64] &=
				~bit_of(links->ends[2 * other + 1]);
	while (row < links->count && !bits_has(alone, links->ends[2 * row]))
		row = bits_next(links->unparted, links->count, row + 1);
	if (row < links->count)
		report_note(table->report, links_line(links, row),
		            "%s lacks the separator of the other rows, so it is read as a root; "
		            "give -d ' ' if any blanks part the rows, -H if it is a title, or else "
		            "-d with the separator",
		            span_quote(name_of(table, links->ends[2 * row])).text);
}

/* Rows such as `a => b,` are read as roots. */
static void
note_only_roots(const struct judged_table *table)
{
	const struct span first = name_of(table, table->names[0]);
	uint64_t x = 0;

	while (x < table->map.n && table->map.next[x] == x)
		x++;
	if (x == table->map.n && !table->choice->table.separator && span_holds(first, " "))
		report_note(table->report, 0,
		            "every row is read as a root, from %s on; if blanks part the rows, "
		            "give -d ' '",
		            span_quote(first).text);
}

struct reordering {
	const struct judged_table *table;
	uint64_t *places;
};

static void
gather_places(void *context, uint64_t begin, uint64_t end)
{
	const struct reordering *const job = context;

	for (uint64_t x = begin; x < end; x++)
		job->places[x] = job->table->links.names.places[job->table->names[x]];
}

/* Puts the names in the order of their points, and drops those that are none. */
static void
take_names(struct judged_table *table, struct names *names)
{
	struct names *const all = &table->links.names;
	uint64_t *const places = memory_get(table->map.n, sizeof *places);

	threads_pass(table->map.n, gather_places, &(struct reordering){ table, places });
	*names = (struct names){ all->text, all->size, table->map.n, .places = places };
	all->text = NULL;
}

bool
successors_read(struct map *map, struct names *names, struct decoder *decoder,
                const struct successor_choice *choice)
{
	struct judged_table table = { .choice = choice, .report = decoder->in->report };
	struct names *const all = &table.links.names;
	bool going = links_read(&table.links, decoder, &choice->table) && judge_heading(&table) &&
	             find_meanings(&table);

	memory_free(all->slots);
	all->slots = NULL;
	going = going && (table.numbered = bits_new(all->count)) &&
	        (table.names = memory_get(all->count, sizeof *table.names)) &&
	        (table.points = memory_get(all->count, sizeof *table.points)) &&
	        (table.map.next = memory_get(all->count, MAP_BYTES)) && number_rows(&table);
	if (going) {
		number_successors(&table);
		note_unparted(&table);
		note_only_roots(&table);
		take_names(&table, names);
		going = true;
	}
	if (!going)
		map_free(&table.map);
	*map = table.map;
	links_free(&table.links);
	memory_free(table.has_row);
	memory_free(table.meanings);
	memory_free(table.numbered);
	memory_free(table.names);
	memory_free(table.points);
	return going;
}
