#include "hierarchy/walk.h"

#include "base/bits.h"
#include "text/decoder.h"

static void
start_choosing(struct walk *walk)
{
	if (walk->below)
		return;
	walk->below = bits_new(walk->hierarchy->table.map.n);
	walk->above = bits_new(walk->hierarchy->table.map.n);
}

bool
walk_choose(struct walk *walk, struct span name, bool above, uint64_t line)
{
	const struct table *const table = &walk->hierarchy->table;
	uint32_t point = table_find(table, span_trim(name));

	if (point == NO_POINT)
		return fail_at(table->report, line, "no row is named %s", span_quote(name).text);
	start_choosing(walk);
	if (!above)
		bits_add(walk->below, point);
	for (; above && !bits_has(walk->above, point); point = table->map.next[point])
		bits_add(walk->above, point);
	return true;
}

/* A line is a name as it stands, or else a comment, or a name in quotes. */
bool
walk_choose_lines(struct walk *walk, struct input *in)
{
	struct rows rows = { in, .dialect.separator = "\t" };
	struct decoder decoder;
	bool going = true;

	start_choosing(walk);
	decoder_start(&decoder, in);
	while (going && rows_next_line(&rows)) {
		const bool named =
			table_find(&walk->hierarchy->table, rows_line(&rows)) != NO_POINT;

		if (!named && is_plain_comment(rows_line(&rows)))
			continue;
		const bool quoted = !named && rows_split(&rows) && rows.count == 1;

		going = walk_choose(walk, quoted ? rows_cell(&rows, 0) : rows_line(&rows), true,
		                    rows.line);
	}
	rows_free(&rows);
	return !in->report->failed;
}

/*
 * A parent comes before its children in the order of ranks, so its depth is known in time. The
 * counts and ranks are not the hierarchy's, so that they can be freed at once.
 */
void
walk_find(struct walk *walk)
{
	struct hierarchy *const hierarchy = walk->hierarchy;
	const struct map *const map = &hierarchy->table.map;
	uint32_t *const counts = upstream_counts(&hierarchy->upstream);
	uint32_t *const ranks = forest_ranks(&hierarchy->upstream, counts);

	memory_free(counts);
	walk->points = memory_get(map->n, sizeof *walk->points);
	map_scatter(walk->points, ranks, NULL, map->n);
	memory_free(ranks);
	walk->depths = memory_get(map->n, sizeof *walk->depths);
	for (uint64_t i = 0; i < map->n; i++) {
		const uint32_t x = walk->points[i], parent = map->next[x];

		if (walk->below && bits_has(walk->below, parent))
			bits_add(walk->below, x);
		walk->depths[x] = NO_POINT;
		if (walk->below && !bits_has(walk->below, x) && !bits_has(walk->above, x))
			continue;
		walk->depths[x] = walk->depths[parent] == NO_POINT ? 0 : walk->depths[parent] + 1;
		if (walk->depths[x] <= walk->most_depth)
			walk->points[walk->count++] = x;
	}
}
