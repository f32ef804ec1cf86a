/* A Graphviz digraph: cycles filled and bold, tails plain and grey. Its only labels are numbers. */
#include "format/writer.h"
#include "map/shape.h"

/* A spring layout draws a cycle as a ring, and `pack` sets the components side by side. */
static const char opening[] =
	"digraph map {\n"
	"\tlayout=neato; overlap=false; sep=\"+5\"; pack=12; splines=true;\n"
	"\tnode [shape=circle, width=0.36, margin=0.02, fontname=Helvetica, fontsize=11];\n"
	"\tedge [arrowsize=0.6, len=0.75];\n";

static const char cycle_style[] =
	"\tnode [style=filled, fillcolor=\"#ffd98a\", color=\"#b35900\", penwidth=1.8];\n"
	"\tedge [color=\"#b35900\", penwidth=1.8];\n";

static const char tail_style[] = "\tnode [fillcolor=white, color=\"#7a8694\", penwidth=1];\n"
				 "\tedge [color=\"#7a8694\", penwidth=1];\n";

/* A node takes the style in force where it is first named, so the cycles must come first. */
static void
write_edges(const struct writer *writer, const struct map *map, const struct place *places,
            bool cyclic)
{
	struct output *const out = writer->out;

	output_text(out, cyclic ? cycle_style : tail_style);
	for (uint64_t x = 0; x < map->n && !out->failed; x++) {
		if ((places[x].tail == 0) != cyclic)
			continue;
		output_byte(out, '\t');
		output_number(out, x + writer->record.base);
		output_text(out, " -> ");
		output_number(out, (uint64_t)map->next[x] + writer->record.base);
		output_text(out, ";\n");
	}
}

static bool
write_map(struct writer *writer, struct map *map)
{
	struct report *const report = writer->out->report;
	struct map copy;
	struct shape shape;

	if (!map_copy(&copy, map, report) || !shape_find(&shape, &copy, SHAPE_PLACES, report))
		return false;
	output_text(writer->out, opening);
	write_edges(writer, map, shape.places, true);
	if (shape.longest_tail > 0)
		write_edges(writer, map, shape.places, false);
	output_text(writer->out, "}\n");
	shape_free(&shape);
	return true;
}

const struct format dot_format = {
	.name = "dot",
	.write_map = write_map,
};
