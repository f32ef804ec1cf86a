/* A list in bare hex, as standards print S-boxes. */
#include "foreign/formats.h"
#include "foreign/notation.h"

static bool
load(struct source *source)
{
	if (!notation_load_lists(source))
		return false;
	for (uint64_t i = 0; i < source->table->draft_count; i++)
		source->table->drafts[i].usual_base = 0;
	return true;
}

const struct format hex_format = {
	.name = "hex",
	.traits = BARE_HEX,
	.load = load,
};
