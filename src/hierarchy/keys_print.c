#include <stdio.h>

#include "base/memory.h"
#include "hierarchy/keys.h"

/* Between tabs, a quote is text unless it opens the cell. */
static bool
needs_quotes(struct span text, char separator)
{
	const char quote = (char)(separator == '\t' ? separator : '"');

	return find_plain_end(text.at, 0, text.size, separator, quote) < text.size ||
	       (text.size > 0 && text.at[0] == '"');
}

/* A spreadsheet runs what starts with '='; and after '+', '-' or '@', a function or a command. */
static bool
is_formula(struct span text)
{
	if (text.size == 0 || (text.at[0] != '+' && text.at[0] != '-' && text.at[0] != '@'))
		return text.size > 0 && text.at[0] == '=';
	return span_holds(text, "(") || span_holds(text, "|") || span_holds(text, "!");
}

void
print_cell(struct span text, bool is_new, char separator, struct output *out)
{
	const bool quoted = needs_quotes(text, separator);

	if (quoted)
		output_byte(out, '"');
	if (is_new && is_formula(text))
		output_byte(out, '\'');
	for (size_t quote; quoted && (quote = span_find(text, "\"")) < text.size;
	     text = span_after(text, quote + 1)) {
		output_bytes(out, text.at, quote + 1);
		output_byte(out, '"');
	}
	output_bytes(out, text.at, text.size);
	if (quoted)
		output_byte(out, '"');
}

/* Rows that threads print are short enough for the stack, so only the main thread allocates. */
static void
print_joined(const struct span *labels, size_t count, struct span joiner, char separator,
             struct output *out)
{
	char on_stack[OUTPUT_THREADED_ROW_MOST + NAMES_SLACK];
	size_t size = (count - 1) * joiner.size;

	for (size_t i = 0; i < count; i++)
		size += labels[i].size;
	char *const text =
		size <= OUTPUT_THREADED_ROW_MOST ? on_stack : memory_get(size + NAMES_SLACK, 1);
	char *end = text;

	for (size_t i = 0; i < count; i++) {
		name_copy(end, labels[i]);
		end += labels[i].size;
		if (i + 1 < count) {
			name_copy(end, joiner);
			end += joiner.size;
		}
	}
	print_cell((struct span){ text, size }, true, separator, out);
	if (text != on_stack)
		memory_free(text);
}

static void
print_path(const struct keys *keys, const struct key *key, uint32_t point, char separator,
           struct output *out)
{
	struct span on_stack[PATH_ON_STACK];
	struct span *const labels = keys->path ? keys->path : on_stack;
	const size_t count =
		point == NO_POINT ? 0 : (size_t)hierarchy_depth(keys->hierarchy, point) + 1;

	for (size_t i = count; i-- > 0; point = keys->hierarchy->table.map.next[point])
		labels[i] = key->cells[point];
	if (key->kind == KEY_PATH && count > 0)
		print_joined(labels, count, keys->joiner, separator, out);
	for (size_t i = 0; key->kind == KEY_LEVELS && i < keys->levels; i++) {
		if (i > 0)
			output_byte(out, (uint8_t)separator);
		if (i < count)
			print_cell(labels[i], true, separator, out);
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
	enum { LEVELS_MOST = 16 };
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
