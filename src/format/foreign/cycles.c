/* Disjoint cycles: (1,4,3,5)(6,7). */
#include "map/cycles.h"

#include "format/foreign/formats.h"
#include "format/syntax/notation.h"
#include "record/writer.h"

static bool
load(struct source *source)
{
	return notation_load(source, READ_CYCLES);
}

/* Each point is printed with a comma after it, and the comma that ends a cycle is taken back. */
static void
close_cycle(const struct writer *writer)
{
	if (writer->written > 0)
		writer->out->at[-1] = ')';
}

static void
print_points(void *context, const uint32_t *points, size_t count, bool opens)
{
	struct writer *const writer = context;

	if (opens) {
		close_cycle(writer);
		output_byte(writer->out, '(');
	}
	labels_print(&writer->record, points, count, ',', writer->out);
	writer->written += count;
}

/* A fixed 0 is written, since only a 0 tells a reader that the points start there. */
static bool
write_map(struct writer *writer, struct map *map)
{
	struct report *const report = writer->out->report;
	struct image image;

	if (!record_check_permutation(&writer->record, map, &image, "-t cycles", report))
		return false;
	if (!writer->record.names && writer->record.base == 0 && map->n > 0 && map->next[0] == 0)
		print_points(writer, map->next, 1, true);
	cycles_list(map, &image, print_points, writer);
	close_cycle(writer);
	if (writer->written == 0)
		output_text(writer->out, "()");
	return true;
}

const struct format cycles_format = {
	.name = "cycles",
	.traits = HOLDS_NAMES,
	.load = load,
	.write_map = write_map,
	.cost = { CYCLES_LEAST_BYTES, CYCLES_MOST_BYTES },
	.write_end = writer_end_line,
};
