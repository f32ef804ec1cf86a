/* From a foreign file's labels to maps. */
#include <inttypes.h>

#include "base/bits.h"
#include "base/memory.h"
#include "record/table.h"

uint64_t
table_points(const struct table *table, const struct draft *draft)
{
	if (draft->kind == DRAFT_CYCLES)
		return draft_size(draft) > 0 ? draft->greatest + 1 - table->base : 0;
	return draft->kind == DRAFT_PAIRS ? draft_size(draft) / 2 : draft_size(draft);
}

uint64_t
table_bytes(const struct table *table)
{
	return memory_size(table->labels) + memory_size(table->drafts);
}

/* A file's only list becomes its map where it lies. */
static bool
build_list(struct table *table, const struct draft *draft, struct map *map)
{
	const uint32_t *const labels = table->labels;
	const uint32_t base = table->base;

	if (table->draft_count == 1 && labels) {
		*map = (struct map){ draft_size(draft), table->labels };
		table->labels = NULL;
	} else if (!map_new(map, draft_size(draft), table->report)) {
		return false;
	}
	for (uint64_t x = 0, n = map->n, begin = draft->begin; labels && x < n; x++)
		map->next[x] = labels[begin + x] - base;
	return true;
}

static const char *
repeat_fault(const struct draft *draft)
{
	if (draft->kind == DRAFT_PAIRS)
		return "has two rows";
	if (draft->joined)
		return "stands twice, once its lines are joined as GAP wraps them; for a record a "
		       "line, use -f rows";
	return "stands twice; to multiply cycles that overlap, put ';' between them and use "
	       "permmul; for a tuple of successors, use -f list; for a list of pairs, -f pairs";
}

/*
 * In both cycles and pairs, a label is a point and the next label is its successor. They differ in
 * which labels are only successors: the one that closes a cycle, or the second of a pair.
 */
static bool
draw_arrows(const struct table *table, const struct draft *draft, struct map *map, uint64_t *seen)
{
	uint64_t opening = draft->begin;

	for (uint64_t i = draft->begin; i < draft->end; i++) {
		const uint32_t point = table->labels[i] - table->base;

		if (bits_has(seen, point))
			return fail_at(table->report, draft->line,
			               "in the record that starts here, point %" PRIu64 " %s",
			               (uint64_t)point + table->base, repeat_fault(draft));
		bits_add(seen, point);
		map->next[point] = table->labels[i + 1] - table->base;
		if (draft->kind == DRAFT_PAIRS || table->labels[i + 1] == table->labels[opening])
			opening = ++i + 1;
	}
	return true;
}

bool
table_build(struct table *table, uint64_t index, struct map *map)
{
	const struct draft *const draft = &table->drafts[index];

	if (draft->kind == DRAFT_LIST)
		return build_list(table, draft, map);
	if (!map_new(map, table_points(table, draft), table->report))
		return false;
	uint64_t *const seen = bits_new(map->n, table->report);
	const bool drawn = seen && draw_arrows(table, draft, map, seen);

	for (uint64_t x = 0; drawn && x < map->n; x++)
		if (!bits_has(seen, x))
			map->next[x] = (uint32_t)x;
	memory_free(seen);
	return drawn;
}
