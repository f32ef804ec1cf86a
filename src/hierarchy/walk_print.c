#include "base/bits.h"
#include "base/meter.h"
#include "format/foreign/formats.h"
#include "hierarchy/walk.h"
#include "map/tuning.h"
#include "record/writer.h"
#include "text/decoder.h"

/* The line end after a row; or for the last, which may lack one, that of the first. */
static struct span
line_end_of(const struct held_rows *held, uint64_t row)
{
	const char *const end = (const char *)held->in.end;
	const char *at = held_row(held, row).at + held_row(held, row).size;

	if (at == end)
		at = held_row(held, 0).at + held_row(held, 0).size;
	if (at == end || *at == '\n')
		return span_of("\n");
	const struct span after = { at, min_size((size_t)(end - at), 3) };
	const size_t returns = span_count(after, "\r");

	return (struct span){ at, returns < after.size && at[returns] == '\n' ? returns + 1 : 1 };
}

static void
print_row(const struct held_rows *held, uint64_t row, struct output *out)
{
	const struct span text = held_row(held, row), end = line_end_of(held, row);

	output_bytes(out, text.at, text.size);
	output_bytes(out, end.at, end.size);
}

/* The rows are first put in order, so that each can be fetched before it is printed. */
void
walk_print_rows(const struct walk *walk, struct output *out)
{
	const struct held_rows *const own = &walk->hierarchy->own;
	const struct table *const table = &walk->hierarchy->table;
	uint32_t *const ends = memory_get(table->map.n, sizeof *ends);
	uint32_t count = 0;

	for (uint64_t row = 0; row < own->count; row++)
		if (held_point(own, row) != NO_POINT)
			ends[held_point(own, row)]++;
	for (uint64_t i = 0; i < walk->count; i++)
		ends[walk->points[i]] = count += ends[walk->points[i]];
	uint32_t *const rows = memory_get(count, sizeof *rows);

	for (uint64_t row = own->count; row-- > 0;)
		if (held_point(own, row) != NO_POINT && walk_has(walk, held_point(own, row)))
			rows[--ends[held_point(own, row)]] = (uint32_t)row;
	memory_free(ends);
	if (own->columns->marked)
		output_text(out, UTF8_MARK);
	if (own->columns->top.separator[0])
		output_format(out, "sep=%s%.*s", own->columns->top.separator,
		              (int)line_end_of(own, 0).size, line_end_of(own, 0).at);
	if (own->headed)
		print_row(own, 0, out);
	/* Markdown needs the rule under its heading. */
	if (own->headed && dialect_has_borders(&own->columns->top.dialect)) {
		const char *const rule =
			held_row(own, 0).at + held_row(own, 0).size + line_end_of(own, 0).size;

		output_bytes(out, rule, (size_t)(held_row(own, 1).at - rule));
	}
	meter_start("writing", count);
	for (uint64_t i = 0; i < count; meter_tick(i++)) {
		prefetch(own->places + rows[ahead_of(i + AHEAD, count)]);
		prefetch(held_row(own, rows[ahead_of(i, count)]).at);
		print_row(own, rows[i], out);
	}
	memory_free(rows);
}

static struct span
label_of(const struct walk *walk, uint32_t point)
{
	return walk->labels && walk->labels[point].size > 0
	               ? walk->labels[point]
	               : table_name(&walk->hierarchy->table, point);
}

/* Copies a label to be drawn on one line, with a space for each control character. */
static struct span
on_one_line(struct span label, char **room)
{
	memory_extend(room, label.size + NAMES_SLACK);
	for (size_t i = 0; i < label.size; i++)
		(*room)[i] =
			(char)(controls_in(EACH_BYTE((uint8_t)label.at[i])) ? ' ' : label.at[i]);
	return (struct span){ *room, label.size };
}

/* It draws a map of the chosen points alone, named by their labels. */
bool
walk_print_tree(const struct walk *walk, struct output *out)
{
	uint32_t path[TREE_DEPTH_MOST + 1]; /* to the point at hand, in the new map */
	struct names names = { 0 };
	struct map map;
	char *room = NULL;
	bool going = true;

	map_new(&map, walk->count);
	for (uint32_t i = 0; going && i < walk->count; i++) {
		const uint32_t depth = walk->depths[walk->points[i]];
		struct span label = label_of(walk, walk->points[i]);

		label.size = min_size(label.size, NAME_MOST);
		going = (depth <= TREE_DEPTH_MOST ||
		         fail(out->report, "-t tree draws at most %d levels; choose fewer with -l",
		              TREE_DEPTH_MOST)) &&
		        names_append(&names, on_one_line(label, &room), 0, out->report);
		if (going) {
			path[depth] = i;
			map.next[i] = path[depth > 0 ? depth - 1 : 0];
		}
	}
	going = going && writer_put_map(&(struct writer){ .out = out, .format = &tree_format },
	                                &(struct record){ .n = map.n, .names = &names }, &map);
	map_free(&map);
	names_free(&names);
	memory_free(room);
	return going;
}

static bool
check_utf8(const struct walk *walk, struct span text, uint32_t point)
{
	return escape_is_utf8(text.at, text.size) ||
	       fail_at(walk->hierarchy->table.report, hierarchy_line(walk->hierarchy, point),
	               "%s " NOT_UTF8, span_quote(text).text);
}

/* The depth of the point after the one at an index, which is 0 past the last. */
static uint32_t
next_depth(const struct walk *walk, uint64_t index)
{
	return index + 1 < walk->count ? walk->depths[walk->points[index + 1]] : 0;
}

static void
print_member(struct span heading, struct span cell, struct output *out)
{
	escape_text(out, heading.at, heading.size, IN_JSON);
	output_byte(out, ':');
	escape_text(out, cell.at, cell.size, IN_JSON);
	output_byte(out, ',');
}

/* `headings` starts with "children", so that no column has that one. */
static void
print_members(const struct walk *walk, const struct heading_list *headings,
              const uint32_t *first_rows, uint32_t point, struct output *out)
{
	const struct table *const table = &walk->hierarchy->table;

	if (!table->headed || point >= table->points_with_rows) {
		print_member(table->headed ? headings->at[1 + table->columns.top.indexes[0]]
		                           : span_of("name"),
		             table_name(table, point), out);
		return;
	}
	(void)held_split(&walk->hierarchy->own, first_rows[point]);
	for (size_t i = 1; i < headings->count; i++)
		print_member(headings->at[i], columns_cell(walk->hierarchy->own.columns, i - 1),
		             out);
}

static void
note_repeats(const struct walk *walk)
{
	const struct held_rows *const own = &walk->hierarchy->own;
	const struct table *const table = &walk->hierarchy->table;

	for (uint64_t row = 0; own->headed && row < own->count; row++) {
		if (table->facts[row].role == ROW_REPEAT && walk_has(walk, held_point(own, row))) {
			report_note(
				table->report, table_line(table, row),
				"%s has an earlier row too, and JSON shows only the first of each",
				span_quote(table_name(table, held_point(own, row))).text);
			return;
		}
	}
}

bool
walk_print_json(const struct walk *walk, struct output *out)
{
	struct held_rows *const own = &walk->hierarchy->own;
	const struct table *const table = &walk->hierarchy->table;
	struct heading_list headings = { 0 };

	if (own->headed && !check_utf8(walk, held_row(own, 0), NO_POINT))
		return false;
	uint32_t *const first_rows = hierarchy_first_rows(walk->hierarchy);
	bool going = true;

	note_repeats(walk);
	for (uint64_t i = 0; going && i < walk->count; i++) {
		const uint32_t x = walk->points[i];

		going = check_utf8(walk,
		                   own->headed && x < table->points_with_rows
		                           ? held_row(own, first_rows[x])
		                           : table_name(table, x),
		                   x);
	}
	heading_list_add(&headings, span_of("children"));
	if (own->headed)
		heading_list_add_row(&headings, held_split(own, 0), own->columns->top.unheaded);
	while (headings.count <= max64(own->columns->top.cells, own->columns->top.indexes[0] + 1))
		heading_list_add(&headings, span_of(""));
	output_byte(out, '[');
	meter_start("writing", walk->count);
	for (uint64_t i = 0; going && i < walk->count; meter_tick(i++)) {
		const uint32_t depth = walk->depths[walk->points[i]];

		output_byte(out, '{');
		print_members(walk, &headings, first_rows, walk->points[i], out);
		output_text(out, "\"children\":[");
		for (uint64_t open = (uint64_t)depth + 1; open > next_depth(walk, i); open--)
			output_text(out, "]}");
		if (i + 1 < walk->count && next_depth(walk, i) <= depth)
			output_byte(out, ',');
	}
	output_text(out, "]\n");
	heading_list_free(&headings);
	memory_free(first_rows);
	return going;
}

/* Outside quotes, Newick reads an underscore as a blank. */
static void
print_newick_label(struct span label, char **room, struct output *out)
{
	label = on_one_line(label, room);
	(*room)[label.size] = '\0';
	if (strpbrk(*room, " _()[]':;,\""))
		escape_text(out, label.at, label.size, IN_NEWICK);
	else
		output_bytes(out, label.at, label.size);
}

/* A point's label follows those of all below it. */
bool
walk_print_newick(const struct walk *walk, const struct column *lengths, struct output *out)
{
	const struct map *const map = &walk->hierarchy->table.map;
	uint64_t *const given = bits_new(map->n);
	struct decimals numbers = { 0 };
	char *room = NULL;
	bool going = !lengths || point_numbers_read(&numbers, given, walk->hierarchy, *lengths);

	for (uint64_t i = 0; going && i < walk->count; i++)
		going = check_utf8(walk, label_of(walk, walk->points[i]), walk->points[i]);
	meter_start("writing", walk->count);
	for (uint64_t i = 0; going && i < walk->count; meter_tick(i++)) {
		uint32_t x = walk->points[i];

		if (next_depth(walk, i) > walk->depths[x]) {
			output_byte(out, '(');
			continue;
		}
		for (;; x = map->next[x]) {
			print_newick_label(label_of(walk, x), &room, out);
			if (numbers.at && bits_has(given, x)) {
				const struct scaled length = scaled_shorten(
					(struct scaled){ numbers.at[x], numbers.places });

				output_byte(out, ':');
				decimal_print(length.digits, length.places, '.', out);
			}
			if (walk->depths[x] == next_depth(walk, i))
				break;
			output_byte(out, ')');
		}
		output_text(out, walk->depths[x] > 0 ? "," : ";\n");
	}
	decimals_free(&numbers);
	memory_free(given);
	memory_free(room);
	return going;
}
