/* A permutation as a list of its cycles, [[0,2],[1,3,4]]; or one cycle as bare numbers, a tour. */
#include "format/foreign/formats.h"
#include "format/syntax/grid.h"
#include "format/syntax/notation.h"
#include "format/syntax/values.h"

static bool
load(struct source *source)
{
	struct pending *const pending = source->pending;
	struct grid grid;

	if (notation_starts(source->lexer))
		return notation_load(source, READ_CYCLE_LISTS);
	if (!grid_read_list(&grid, source))
		return false;
	pending_last(pending)->kind = RAW_CYCLES;
	pending_last(pending)->usual_base = 1;
	/* A tour may be written with its return to the start, which closes it already. */
	if (grid.count > 1 && pending->labels[0] == pending->labels[grid.count - 1])
		return true;
	return cycles_close(pending, 0);
}

const struct format cyclelist_format = {
	.name = "cyclelist",
	.load = load,
};
