/* A drawing of the trees that hang from a map's cycles, in the manner of tree(1). */
#include <inttypes.h>

#include "base/memory.h"
#include "base/meter.h"
#include "format/foreign/formats.h"
#include "map/shape.h"
#include "record/writer.h"

/* A point's first child, and its own next sibling. The point itself stands for none. */
struct family {
	uint32_t child, sibling;
};

static void
link_children(struct family *families, const struct map *map, const struct place *places)
{
	for (uint64_t x = 0; x < map->n; x++)
		families[x] = (struct family){ (uint32_t)x, (uint32_t)x };
	for (uint64_t x = map->n; x-- > 0;) {
		const uint32_t parent = map->next[x];

		if (places[x].tail == 0)
			continue;
		if (families[parent].child != parent)
			families[x].sibling = families[parent].child;
		families[parent].child = (uint32_t)x;
	}
}

/* Draws all below `top`. open[d] says that the ancestor at depth d has a sibling still to come. */
static void
draw_below(struct writer *writer, const struct map *map, const struct family *families,
           uint32_t top)
{
	bool open[TREE_DEPTH_MOST + 1];
	size_t depth = 0;

	for (uint32_t x = top;; meter_tick(writer->written++)) {
		if (families[x].child != x) {
			x = families[x].child;
			depth++;
		} else {
			for (; depth > 0 && families[x].sibling == x; depth--)
				x = map->next[x];
			if (depth == 0)
				return;
			x = families[x].sibling;
		}
		open[depth] = families[x].sibling != x;
		for (size_t d = 1; d < depth; d++)
			output_text(writer->out, open[d] ? "│   " : "    ");
		output_text(writer->out, open[depth] ? "├── " : "└── ");
		labels_print(&writer->record, &x, 1, '\n', writer->out);
	}
}

static void
draw_cycle(struct writer *writer, const struct map *map, const struct family *families,
           uint32_t root)
{
	uint32_t x = root;

	do {
		label_print(&writer->record, x, writer->out);
		if (map->next[x] != x) {
			output_text(writer->out, " -> ");
			label_print(&writer->record, map->next[x], writer->out);
		}
		output_byte(writer->out, '\n');
		draw_below(writer, map, families, x);
	} while ((x = map->next[x]) != root);
}

static bool
write_map(struct writer *writer, struct map *map)
{
	struct report *const report = writer->out->report;
	struct family *families = NULL;
	struct map copy;
	struct shape shape;

	map_copy(&copy, map);
	shape_find(&shape, &copy, SHAPE_PLACES);
	if (shape.longest_tail > TREE_DEPTH_MOST) {
		report_error(report, 0,
		             "the map is %" PRIu64
		             " deep, but -t tree draws at most %d; use -t table",
		             shape.longest_tail, TREE_DEPTH_MOST);
	} else {
		families = memory_get(map->n, sizeof *families);
		link_children(families, map, shape.places);
		meter_start("writing", map->n - shape.cyclic);
		for (uint64_t i = 0; i < shape.cycle_count; i++)
			draw_cycle(writer, map, families, shape.cycles[i].root);
	}
	shape_free(&shape);
	memory_free(families);
	return !report->failed;
}

const struct format tree_format = {
	.name = "tree",
	.traits = HOLDS_NAMES,
	.write_begin = writer_part_records,
	.write_map = write_map,
	.cost = { MAP_BYTES + PLACES_LEAST_BYTES,
	          MAP_BYTES + PLACES_MOST_BYTES + sizeof(struct family) },
};
