#include "foreign/pairs.h"

#include "foreign/formats.h"

/* The least point is 0, which settles the base, or else it must be 1. */
void
pairs_take(struct table *table)
{
	table_last(table)->kind = DRAFT_PAIRS;
	table_last(table)->usual_base = 1;
}

static bool
load(struct source *source)
{
	struct bare bare;

	if (!bare_read(&bare, source))
		return false;
	if (!bare_has_columns(&bare, 2))
		return fail_at(source->in->report,
		               bare.first_width == 2 ? bare.ragged_line : bare.line,
		               "this row does not hold two numbers, a point and its successor");
	bare_keep_head(source->table);
	pairs_take(source->table);
	return true;
}

const struct format pairs_format = {
	.name = "pairs",
	.load = load,
};
