/* A Graphviz digraph: cycles filled and bold, tails plain and grey. */
#include "format/foreign/formats.h"
#include "map/shape.h"
#include "record/writer.h"

/* Springs spread trees well but twist small rings, so a permutation goes on circles. */
static const char rings[] = "\tlayout=circo; mindist=0.25;\n";
static const char springs[] = "\tlayout=neato; overlap=false; sep=\"+5\"; epsilon=0.00001;\n";

static const char common_style[] =
	"\tsplines=true; pack=12;\n"
	"\tnode [shape=circle, width=0.36, margin=0.02, fontname=Helvetica, fontsize=11];\n"
	"\tedge [arrowsize=0.6, len=0.85];\n";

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
	for (uint64_t x = 0; x < map->n; x++) {
		if ((places[x].tail == 0) != cyclic)
			continue;
		output_byte(out, '\t');
		label_escape(&writer->record, x, IN_DOT, out);
		output_text(out, " -> ");
		label_escape(&writer->record, map->next[x], IN_DOT, out);
		output_text(out, ";\n");
	}
}

/* Graphviz takes a node's name for its own if it starts with '%', so each gets a label too. */
static void
write_labels(const struct writer *writer)
{
	for (uint64_t x = 0; writer->record.names && x < writer->record.n; x++) {
		output_byte(writer->out, '\t');
		label_escape(&writer->record, x, IN_DOT, writer->out);
		output_text(writer->out, " [label=");
		label_escape(&writer->record, x, IN_DOT, writer->out);
		output_text(writer->out, "];\n");
	}
}

static bool
write_map(struct writer *writer, struct map *map)
{
	struct map copy;
	struct shape shape;

	map_copy(&copy, map);
	shape_find(&shape, &copy, SHAPE_PLACES);
	output_format(writer->out, "digraph map {\n%s%s", shape.longest_tail > 0 ? springs : rings,
	              common_style);
	if (writer->record.names)
		output_text(writer->out, "\tnode [shape=ellipse, height=0.36];\n");
	write_edges(writer, map, shape.places, true);
	if (shape.longest_tail > 0)
		write_edges(writer, map, shape.places, false);
	write_labels(writer);
	output_text(writer->out, "}\n");
	shape_free(&shape);
	return true;
}

const struct format dot_format = {
	.name = "dot",
	.traits = HOLDS_NAMES | NAMES_IN_UTF8,
	.write_map = write_map,
	.cost = { MAP_BYTES + PLACES_LEAST_BYTES, MAP_BYTES + PLACES_MOST_BYTES },
};
