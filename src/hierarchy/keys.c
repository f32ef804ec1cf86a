#include "hierarchy/keys.h"

#include "base/bits.h"
#include "base/meter.h"
#include "text/literal.h"

static const struct {
	const char *name;
	enum key_result result;
	bool needs_column;
} kinds[] = {
	[KEY_DEPTH] = { "depth", GIVES_COUNT, false },
	[KEY_CHILDREN] = { "children", GIVES_COUNT, false },
	[KEY_UPSTREAM] = { "upstream", GIVES_COUNT, false },
	[KEY_HEIGHT] = { "height", GIVES_COUNT, false },
	[KEY_LEAVES] = { "leaves", GIVES_COUNT, false },
	[KEY_LEFT] = { "left", GIVES_COUNT, false },
	[KEY_RIGHT] = { "right", GIVES_COUNT, false },
	[KEY_ROOT] = { "root", GIVES_LABEL, false },
	[KEY_PARENT] = { "parent", GIVES_LABEL, false },
	[KEY_PATH] = { "path", GIVES_PATH, false },
	[KEY_LEVELS] = { "levels", GIVES_PATH, false },
	[KEY_INHERIT] = { "inherit", GIVES_LABEL, true },
	[KEY_SUM] = { "sum", GIVES_DECIMAL, true },
	[KEY_MIN] = { "min", GIVES_DECIMAL, true },
	[KEY_MAX] = { "max", GIVES_DECIMAL, true },
	[KEY_PATH_SUM] = { "path-sum", GIVES_DECIMAL, true },
	[KEY_PATH_PRODUCT] = { "path-product", GIVES_DECIMAL, true },
	[KEY_MATCH] = { NULL, GIVES_LABEL, false },
};

const char *
key_name(size_t index)
{
	return kinds[index].name;
}

const char *
keys_add(struct keys *keys, struct span text)
{
	struct key key = { KEY_DEPTH, .text = text };
	const size_t equals = span_find(text, "=");
	size_t colon = span_find(text, ":");

	while (key.kind < KEY_MATCH &&
	       !span_equals((struct span){ text.at, colon }, span_of(key_name(key.kind))))
		key.kind++;
	if (key.kind == KEY_MATCH) {
		if (equals == 0 || equals == text.size)
			return "is unknown";
		for (colon = text.size; colon > equals && text.at[colon - 1] != ':';)
			colon--;
		colon = colon > equals ? colon - 1 : text.size;
		key.tested = (struct span){ text.at, equals };
		key.value = span_trim((struct span){ text.at + equals + 1, colon - equals - 1 });
	}
	key.column = span_after(text, min_size(colon + 1, text.size));
	key.result = kinds[key.kind].result;
	if (key.result == GIVES_COUNT && colon < text.size)
		return "takes no column";
	if (key.column.size == 0 && (colon < text.size || kinds[key.kind].needs_column))
		return "needs a column after a colon";
	memory_extend(&keys->at, keys->count + 1);
	keys->at[keys->count++] = key;
	return NULL;
}

/* Finds the nearest row whose cell is the value; or for `depth=N` in a table with no such column,
 * that has that depth. */
static bool
find_matches(struct hierarchy *hierarchy, struct key *key)
{
	const uint64_t n = hierarchy->table.map.n;
	const bool by_depth = span_equals(key->tested, span_of("depth")) &&
	                      !column_exists(hierarchy, key->tested);
	struct column column;
	uint64_t depth = 0;

	if (by_depth && literal_span_value(key->value, 0, &depth))
		return fail(hierarchy->table.report, "the depth %s is not a whole number",
		            span_quote(key->value).text);
	if (!by_depth && !column_find(&column, hierarchy, key->tested))
		return false;
	uint64_t *const matching =
		by_depth ? bits_new(n) : points_with_cell(hierarchy, column, key->value);

	for (uint64_t x = 0; by_depth && x < n; x++)
		if (hierarchy_depth(hierarchy, x) == depth)
			bits_add(matching, x);
	if (!by_depth && bits_count(matching, n) == 0)
		report_note(hierarchy->table.report, 0, "no row has %s in the column %s",
		            span_quote(key->value).text, span_quote(key->tested).text);
	key->shown = forest_nearest(&hierarchy->upstream, matching);
	memory_free(matching);
	return true;
}

static void
find_inherited(struct hierarchy *hierarchy, struct key *key)
{
	uint64_t *const filled = bits_new(hierarchy->table.map.n);

	for (uint64_t x = 0; x < hierarchy->table.map.n; x++)
		if (key->cells[x].size > 0)
			bits_add(filled, x);
	key->shown = forest_nearest(&hierarchy->upstream, filled);
	memory_free(filled);
}

/* The least of some numbers is the negative of the greatest of their negatives. */
static void
find_extremes(struct hierarchy *hierarchy, struct key *key, const uint64_t *given)
{
	struct wide *const values = key->decimals.at;

	for (uint64_t x = 0; x < key->decimals.n; x++) {
		if (!bits_has(given, x))
			values[x] = NO_VALUE;
		else if (key->kind == KEY_MIN)
			values[x] = wide_negate(values[x]);
	}
	forest_raise_to_greatest(&hierarchy->upstream, values);
	for (uint64_t x = 0; key->kind == KEY_MIN && x < key->decimals.n; x++)
		values[x] = wide_negate(values[x]);
}

/* Parents come before their children in the reverse of the order. */
static bool
find_along_paths(struct hierarchy *hierarchy, struct key *key, const uint64_t *given)
{
	const struct map *const map = &hierarchy->table.map;
	struct wide *const values = key->decimals.at;
	struct big work[2] = { { 0 } };
	bool fits = true;

	if (key->kind == KEY_PATH_PRODUCT)
		key->products = memory_get(map->n, sizeof *key->products);
	upstream_find_order(&hierarchy->upstream);
	meter_start("following paths", map->n);
	for (uint64_t i = map->n; fits && i-- > 0; meter_tick(i)) {
		const uint32_t x = hierarchy->upstream.order[i], parent = map->next[x];

		if (key->kind == KEY_PATH_SUM) {
			values[x] = parent == x ? values[x] : wide_add(values[x], values[parent]);
			continue;
		}
		key->products[x] =
			parent == x ? (struct scaled){ { 0, 1 }, 0 } : key->products[parent];
		fits = !bits_has(given, x) ||
		       scaled_multiply(&key->products[x],
		                       (struct scaled){ values[x], key->decimals.places }, work) ||
		       fail_at(hierarchy->table.report, hierarchy_line(hierarchy, x),
		               "%s has more than 36 digits in this row",
		               span_quote(key->text).text);
	}
	big_free(&work[0]);
	big_free(&work[1]);
	return fits;
}

static bool
find_from_numbers(struct hierarchy *hierarchy, struct key *key, struct column column)
{
	uint64_t *const given = bits_new(hierarchy->table.map.n);
	bool found = point_numbers_read(&key->decimals, given, hierarchy, column);

	if (found && key->kind == KEY_SUM) {
		struct wide *const sums = upstream_sums(&hierarchy->upstream, key->decimals.at);

		memory_free(key->decimals.at);
		key->decimals.at = sums;
	} else if (found && (key->kind == KEY_MIN || key->kind == KEY_MAX)) {
		find_extremes(hierarchy, key, given);
	} else if (found) {
		found = find_along_paths(hierarchy, key, given);
	}
	memory_free(given);
	return found;
}

/* Depths and roots are known already. */
static void
find_from_shape(struct hierarchy *hierarchy, struct key *key)
{
	const enum key_kind kind = key->kind;

	if (kind == KEY_CHILDREN)
		key->counts = upstream_children(&hierarchy->table.map);
	else if (kind == KEY_HEIGHT)
		key->counts = upstream_heights(&hierarchy->upstream);
	else if (kind == KEY_LEAVES)
		key->counts = forest_leaves(&hierarchy->upstream);
	else if (kind == KEY_UPSTREAM || kind == KEY_LEFT || kind == KEY_RIGHT)
		key->counts = hierarchy_counts(hierarchy);
	else if (kind == KEY_PARENT)
		key->shown = hierarchy->table.map.next;
	if (kind == KEY_LEFT || kind == KEY_RIGHT)
		key->ranks = hierarchy_ranks(hierarchy);
}

/* At least the bytes of a key's cells in any row. A name may be a float's value written out. */
static uint64_t
longest_cells(const struct keys *keys, const struct key *key)
{
	const struct hierarchy *const hierarchy = keys->hierarchy;
	uint64_t label = key->cells ? 0 : hierarchy->longest_row + sizeof "-18446744073709551615";

	if (key->result == GIVES_COUNT)
		return sizeof ",8589934592";
	if (key->result == GIVES_DECIMAL)
		return cell_size_most(DECIMAL_ROOM);
	for (uint64_t x = 0; key->cells && x < hierarchy->table.map.n; x++)
		label = max64(label, key->cells[x].size);
	return key->result == GIVES_PATH ? cell_size_most(label + keys->joiner.size) * keys->levels
	                                 : cell_size_most(label);
}

/* A path looks up many names, and this takes one load for each where the table's takes two. */
static struct span *
names_as_cells(const struct hierarchy *hierarchy)
{
	struct span *const cells = memory_get(hierarchy->table.map.n, sizeof *cells);

	for (uint64_t x = 0; x < hierarchy->table.map.n; x++)
		cells[x] = table_name(&hierarchy->table, x);
	return cells;
}

static bool
find_key(struct keys *keys, struct key *key)
{
	struct hierarchy *const hierarchy = keys->hierarchy;
	struct column column = { 0 };

	if (key->column.size > 0 && !column_find(&column, hierarchy, key->column))
		return false;
	if (column.held && key->result != GIVES_DECIMAL)
		key->cells = point_cells_read(hierarchy, column);
	if (!column.held && key->result == GIVES_PATH)
		key->cells = names_as_cells(hierarchy);
	if (key->result == GIVES_PATH)
		keys->levels = hierarchy->shape.longest_tail + 1;
	keys->longest += longest_cells(keys, key);
	if (key->result == GIVES_DECIMAL)
		return find_from_numbers(hierarchy, key, column);
	if (key->kind == KEY_MATCH)
		return find_matches(hierarchy, key);
	if (key->kind == KEY_INHERIT)
		find_inherited(hierarchy, key);
	else
		find_from_shape(hierarchy, key);
	return true;
}

bool
keys_find(struct keys *keys)
{
	if (!keys->at)
		keys->at = memory_get(0, sizeof *keys->at); /* loops add to the pointer */
	for (size_t i = 0; i < keys->count; i++)
		if (!find_key(keys, &keys->at[i]))
			return false;
	if (keys->levels > PATH_ON_STACK)
		keys->path = memory_get(keys->levels, sizeof *keys->path);
	return true;
}
