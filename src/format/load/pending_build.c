/* From a foreign file's labels to maps. */
#include <inttypes.h>

#include "base/bits.h"
#include "base/memory.h"
#include "format/load/pending.h"

uint64_t
pending_points(const struct pending *pending, const struct raw_record *raw)
{
	if (raw->kind == RAW_CYCLES)
		return raw_size(raw) > 0 ? raw->greatest + 1 - pending->base : 0;
	return raw->kind == RAW_PAIRS ? raw_size(raw) / 2 : raw_size(raw);
}

uint64_t
pending_bytes(const struct pending *pending)
{
	return memory_size(pending->labels) + memory_size(pending->records);
}

/* A file's only list becomes its map where it lies. */
static void
build_list(struct pending *pending, const struct raw_record *raw, struct map *map)
{
	const uint32_t *const labels = pending->labels;
	const uint32_t base = pending->base;

	if (pending->record_count == 1 && labels) {
		*map = (struct map){ raw_size(raw), pending->labels };
		pending->labels = NULL;
	} else {
		map_new(map, raw_size(raw));
	}
	for (uint64_t x = 0, n = map->n, begin = raw->begin; labels && x < n; x++)
		map->next[x] = labels[begin + x] - base;
}

/* The label at `index` is a point that has a successor already, or that only -n adds. */
static bool
refuse_point(const struct pending *pending, const struct raw_record *raw, uint64_t index,
             bool added)
{
	const char *const fault =
		added ? "lies past the rows; -n adds only points that have none, so use table2succ"
		: raw->kind == RAW_PAIRS ? "has two rows"
		: raw->joined
			? "stands twice, once its lines are joined as GAP wraps them; for a "
			  "record a line, use -f rows"
			: "stands twice; to multiply cycles that overlap, put ';' between "
			  "them and use permmul, in which the first acts first, or permmul -r, in "
			  "which the last does; for a tuple of successors, use -f list; for "
			  "a list of pairs, -f pairs";
	const uint64_t label = (uint64_t)(pending->labels[index] - pending->base) + pending->base;

	if (raw->in_rows)
		return fail_at(pending->report, pending_row_line(pending, index / 2),
		               "point %" PRIu64 " %s%s", label, fault,
		               added ? "" : "; table2succ -u chooses one");
	return fail_at(pending->report, raw->line,
	               "in the record that starts here, point %" PRIu64 " %s", label, fault);
}

/*
 * In both cycles and pairs, a label is a point and the next label is its successor. They differ in
 * which labels are only successors: the one that closes a cycle, or the second of a pair.
 */
static bool
set_successors(const struct pending *pending, const struct raw_record *raw, struct map *map,
               uint64_t *seen)
{
	uint64_t opening = raw->begin;

	for (uint64_t i = raw->begin; i < raw->end; i++) {
		const uint32_t point = pending->labels[i] - pending->base;

		if (point >= map->n || bits_has(seen, point))
			return refuse_point(pending, raw, i, point >= map->n);
		bits_add(seen, point);
		map->next[point] = pending->labels[i + 1] - pending->base;
		if (raw->kind == RAW_PAIRS || pending->labels[i + 1] == pending->labels[opening])
			opening = ++i + 1;
	}
	return true;
}

bool
pending_build(struct pending *pending, uint64_t index, struct map *map)
{
	const struct raw_record *const raw = &pending->records[index];

	if (raw->kind == RAW_LIST) {
		build_list(pending, raw, map);
		return true;
	}
	map_new(map, pending_points(pending, raw));
	uint64_t *const seen = bits_new(map->n);
	const bool built = set_successors(pending, raw, map, seen);

	for (uint64_t x = 0; built && x < map->n; x++)
		if (!bits_has(seen, x))
			map->next[x] = (uint32_t)x;
	memory_free(seen);
	return built;
}
