/* A permutation as a list of its cycles, [[0,2],[1,3,4]]; or one cycle as bare numbers, a tour. */
#include "format/foreign/formats.h"
#include "format/syntax/grid.h"
#include "format/syntax/notation.h"
#include "format/syntax/read_cycles.h"

static bool
load(struct source *source)
{
	struct table *const table = source->table;
	struct grid grid;

	if (notation_starts(source->lexer))
		return notation_load(source, READ_CYCLE_LISTS);
	if (!grid_read_list(&grid, source))
		return false;
	table_last(table)->kind = RAW_CYCLES;
	table_last(table)->usual_base = 1;
	/* A tour may be written with its return to the start, which closes it already. */
	if (grid.count > 1 && table->labels[0] == table->labels[grid.count - 1])
		return true;
	return cycles_close(table, 0);
}

const struct format cyclelist_format = {
	.name = "cyclelist",
	.load = load,
};
