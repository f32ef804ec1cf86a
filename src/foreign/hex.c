/* A list in bare hex, as standards print S-boxes. */
#include "format/reader.h"

static bool
load(struct reader *reader)
{
	if (!list_load(reader))
		return false;
	for (uint64_t i = 0; i < reader->table.draft_count; i++)
		reader->table.drafts[i].usual_base = 0;
	return true;
}

const struct format hex_format = {
	.name = "hex",
	.traits = BARE_HEX,
	.load = load,
};
