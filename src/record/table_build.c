/* From a foreign file's labels to its base, and to maps. */
#include <inttypes.h>

#include "base/bits.h"
#include "base/memory.h"
#include "record/table.h"

static const char *
counted_hint(const struct table *table)
{
	return table->seems_counted ? "; or, if the first number is a count, -f counted" : "";
}

static bool
find_base(struct table *table)
{
	int usual = NO_BASE;
	bool full = false, agreed = true;

	for (const struct draft *draft = table->drafts; draft <= table_last(table); draft++) {
		if (draft->least == 0) {
			table->base = 0;
			return true;
		}
		full |= draft->kind == DRAFT_LIST && draft_size(draft) > 0 &&
		        draft->greatest >= draft_size(draft);
		if (draft->usual_base == NO_BASE)
			continue;
		agreed &= usual == NO_BASE || usual == draft->usual_base;
		usual = draft->usual_base;
	}
	table->base = full || usual == 1;
	return full || table->label_count == 0 || (agreed && usual != NO_BASE) ||
	       fail_at(table->report, table->drafts[0].line,
	               "no label shows whether the points start at 0 or at 1; say which with -i 0 "
	               "or -i 1%s",
	               counted_hint(table));
}

static uint64_t
points_in(const struct draft *draft, unsigned base)
{
	if (draft->kind == DRAFT_CYCLES)
		return draft_size(draft) > 0 ? draft->greatest + 1 - base : 0;
	return draft->kind == DRAFT_PAIRS ? draft_size(draft) / 2 : draft_size(draft);
}

/* An error silences the notes, so it must say itself if a skipped line may be what is missing. */
static const char *
range_hint(const struct table *table, const struct draft *draft)
{
	if (draft->kind == DRAFT_LIST &&
	    draft->greatest < draft_size(draft) + table->base + table->headings)
		return "; was a number in the words above, which were skipped as a heading?";
	return counted_hint(table);
}

static bool
check_range(const struct table *table, const struct draft *draft, const char *reason)
{
	const uint64_t base = table->base, n = min64(points_in(draft, table->base), MAP_MOST);

	if (draft->least < base)
		return fail_at(table->report, draft->least_line,
		               "0 is not a point, since -i 1 starts them at 1");
	if (points_in(draft, table->base) > MAP_MOST && draft->kind != DRAFT_CYCLES)
		return fail_at(table->report, draft->line, "the record has more than 2^32 points");
	return draft_size(draft) == 0 || draft->greatest < n + base ||
	       fail_at(table->report, draft->greatest_line,
	               "%" PRIu64 " is not one of the record's %" PRIu64 " point%s, %" PRIu64
	               " to %" PRIu64 "%s%s",
	               draft->greatest, n, plural(n), base, n - 1 + base, reason,
	               range_hint(table, draft));
}

bool
table_settle(struct table *table, int base)
{
	if (table->draft_count == 0)
		return fail(table->report, "the input is empty");
	if (base != NO_BASE)
		table->base = (unsigned)base;
	else if (!find_base(table))
		return false;
	for (const struct draft *draft = table->drafts; draft <= table_last(table); draft++)
		if (!check_range(table, draft,
		                 base == NO_BASE && table->base == 0 ? " (counted from 0)" : ""))
			return false;
	if (table->seems_counted)
		report_note(table->report, table->drafts[0].line,
		            "the first number is read as a successor; if it counts the rest, use "
		            "-f counted");
	return true;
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
	return "stands twice; to multiply cycles that overlap, make each a record for permmul; for "
	       "a tuple of successors, use -f list";
}

/* Both kinds are arrows from a label to the next; they differ in which labels start none. */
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
	if (!map_new(map, points_in(draft, table->base), table->report))
		return false;
	uint64_t *const seen = bits_new(map->n, table->report);
	const bool drawn = seen && draw_arrows(table, draft, map, seen);

	for (uint64_t x = 0; drawn && x < map->n; x++)
		if (!bits_has(seen, x))
			map->next[x] = (uint32_t)x;
	memory_free(seen);
	return drawn;
}
