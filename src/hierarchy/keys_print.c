#include <stdio.h>

#include "hierarchy/keys.h"

/* The text of a cell: the labels of some points with the joiner between them, or else one span. */
struct cell_text {
	const struct keys *keys;
	const struct key *key;
	const uint32_t *points;
	size_t count; /* of its pieces, joiners included */
	struct span alone;
};

static inline struct span
piece_of(const struct cell_text *text, size_t i)
{
	if (!text->points)
		return text->alone;
	return i % 2 ? text->keys->joiner : key_label(text->keys, text->key, text->points[i / 2]);
}

/* Between tabs, a quote is text unless it opens the cell. */
static SPECIALISED bool
needs_quotes(const struct cell_text *text, char separator)
{
	const char quote = (char)(separator == '\t' ? separator : '"');
	bool opening = true;

	for (size_t i = 0; i < text->count; i++) {
		const struct span piece = piece_of(text, i);

		if (find_plain_end(piece.at, 0, piece.size, separator, quote) < piece.size ||
		    (opening && piece.size > 0 && piece.at[0] == '"'))
			return true;
		opening &= piece.size == 0;
	}
	return false;
}

/* A spreadsheet runs what starts with '='; and after '+', '-' or '@', a function or a link to a
 * program. */
static SPECIALISED bool
is_formula(const struct cell_text *text)
{
	size_t i = 0;

	while (i + 1 < text->count && piece_of(text, i).size == 0)
		i++;
	const struct span start = piece_of(text, i);

	if (start.size == 0 || (start.at[0] != '+' && start.at[0] != '-' && start.at[0] != '@'))
		return start.size > 0 && start.at[0] == '=';
	for (; i < text->count; i++)
		if (span_holds(piece_of(text, i), "(") || span_holds(piece_of(text, i), "|") ||
		    span_holds(piece_of(text, i), "!"))
			return true;
	return false;
}

static SPECIALISED void
print_text(const struct cell_text *text, bool is_new, char separator, struct output *out)
{
	const bool quoted = needs_quotes(text, separator);

	if (quoted)
		output_byte(out, '"');
	if (is_new && is_formula(text))
		output_byte(out, '\'');
	for (size_t i = 0; i < text->count; i++) {
		struct span piece = piece_of(text, i);

		for (size_t quote; quoted && (quote = span_find(piece, "\"")) < piece.size;
		     piece = span_after(piece, quote + 1)) {
			output_bytes(out, piece.at, quote + 1);
			output_byte(out, '"');
		}
		output_bytes(out, piece.at, piece.size);
	}
	if (quoted)
		output_byte(out, '"');
}

void
print_cell(struct span text, bool is_new, char separator, struct output *out)
{
	print_text(&(struct cell_text){ .count = 1, .alone = text }, is_new, separator, out);
}

static void
print_path(const struct keys *keys, const struct key *key, uint32_t point, char separator,
           struct output *out)
{
	uint32_t on_stack[PATH_ON_STACK];
	uint32_t *const path = keys->path ? keys->path : on_stack;
	const size_t count =
		point == NO_POINT ? 0 : (size_t)hierarchy_depth(keys->hierarchy, point) + 1;

	for (size_t i = count; i-- > 0; point = keys->hierarchy->table.map.next[point])
		path[i] = point;
	if (key->kind == KEY_PATH && count > 0)
		print_text(&(struct cell_text){ keys, key, path, .count = 2 * count - 1 }, true,
		           separator, out);
	for (size_t i = 0; key->kind == KEY_LEVELS && i < keys->levels; i++) {
		if (i > 0)
			output_byte(out, (uint8_t)separator);
		if (i < count)
			print_cell(key_label(keys, key, path[i]), true, separator, out);
	}
}

static void
print_decimal(const struct key *key, uint32_t point, char separator, struct output *out)
{
	const struct scaled number =
		key->products ? key->products[point]
			      : (struct scaled){ key->decimals.at[point], key->decimals.places };
	const bool quoted = number.places > 0 && key->decimals.mark == separator;

	if (!wide_is_less(NO_VALUE, number.digits))
		return;
	if (quoted)
		output_byte(out, '"');
	decimal_print(number.digits, number.places, key->decimals.mark, out);
	if (quoted)
		output_byte(out, '"');
}

/* Before a point, a depth-first walk has entered `rank` points, and left all of those but its
 * ancestors. */
static inline uint64_t
count_of(const struct hierarchy *hierarchy, const struct key *key, uint32_t point)
{
	if (key->kind == KEY_DEPTH)
		return hierarchy_depth(hierarchy, point);
	if (!key->ranks)
		return (uint64_t)key->counts[point] + (key->kind == KEY_UPSTREAM);
	const uint64_t left =
		2 * (uint64_t)key->ranks[point] - hierarchy_depth(hierarchy, point) + 1;

	return key->kind == KEY_LEFT ? left : left + 2 * (uint64_t)key->counts[point] + 1;
}

/* The point whose label is a point's cell, or the last in it; or NO_POINT. */
static inline uint32_t
point_shown(const struct keys *keys, const struct key *key, uint32_t point)
{
	if (key->kind == KEY_ROOT)
		return hierarchy_root(keys->hierarchy, point);
	if (key->kind == KEY_PARENT && key->shown[point] == point)
		return NO_POINT;
	return key->shown ? key->shown[point] : point;
}

/* Far above a row there are few points, which stay in the cache. */
void
keys_prefetch(const struct keys *keys, const uint32_t *points, size_t count)
{
	enum { LEVELS_MOST = 32 };
	const uint32_t *const next = keys->hierarchy->table.map.next;
	uint32_t shown[KEYS_AHEAD];

	for (const struct key *key = keys->at; key < keys->at + keys->count; key++) {
		if (key->result == GIVES_COUNT || key->result == GIVES_DECIMAL)
			continue;
		const bool climbs = key->result == GIVES_PATH;

		for (size_t i = 0; i < count; i++)
			shown[i] = points[i] == NO_POINT ? NO_POINT
			                                 : point_shown(keys, key, points[i]);
		for (uint64_t left = climbs ? min64(keys->levels, LEVELS_MOST) : 1; left > 0;
		     left--) {
			for (size_t i = 0; i < count; i++) {
				if (shown[i] == NO_POINT)
					continue;
				prefetch(key_label(keys, key, shown[i]).at);
				shown[i] = climbs ? next[shown[i]] : NO_POINT;
			}
		}
	}
}

void
keys_print(const struct keys *keys, uint32_t point, char separator, struct output *out)
{
	for (const struct key *key = keys->at; key < keys->at + keys->count; key++) {
		output_byte(out, (uint8_t)separator);
		if (key->result == GIVES_PATH)
			print_path(keys, key, point, separator, out);
		else if (point == NO_POINT)
			continue;
		else if (key->result == GIVES_COUNT)
			output_number(out, count_of(keys->hierarchy, key, point));
		else if (key->result == GIVES_DECIMAL)
			print_decimal(key, point, separator, out);
		else if (point_shown(keys, key, point) != NO_POINT)
			print_cell(key_label(keys, key, point_shown(keys, key, point)), true,
			           separator, out);
	}
}

void
keys_add_headings(const struct keys *keys, struct heading_list *headings)
{
	enum { LEVEL_SIZE = 32 };

	for (const struct key *key = keys->at; key < keys->at + keys->count; key++) {
		const bool levels = key->kind == KEY_LEVELS;
		const struct span rest =
			span_after(key->text, levels ? strlen(key_name(KEY_LEVELS)) : 0);
		char *const text = memory_get(LEVEL_SIZE + rest.size, 1);

		for (uint64_t level = 0; level < (levels ? keys->levels : 1); level++) {
			size_t size =
				levels ? (size_t)snprintf(text, LEVEL_SIZE, "level_%" PRIu64, level)
				       : 0;

			for (size_t i = 0; i < rest.size; i++)
				text[size++] =
					(char)(is_among(rest.at[i], ":-=") ? '_' : rest.at[i]);
			heading_list_add(headings, (struct span){ text, size });
		}
		memory_free(text);
	}
}
