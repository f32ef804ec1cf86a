/* Two columns: a point and its successor. */
#include "foreign/bare.h"
#include "format/reader.h"

/* With fewer rows, a column that counts up may be chance. */
enum { CERTAIN_FROM = 3 };

bool
pairs_fit(const struct bare *bare)
{
	const uint32_t *const labels = bare->table->labels + table_last(bare->table)->begin;

	if (!bare_has_columns(bare, 2) || bare->rows < CERTAIN_FROM || labels[0] > 1)
		return false;
	for (uint64_t row = 0; row < bare->rows; row++)
		if (labels[2 * row] != (uint32_t)(labels[0] + row))
			return false;
	return true;
}

/* The least point is 0, which settles the base, or else it must be 1. */
bool
pairs_take(const struct bare *bare)
{
	struct draft *const draft = table_last(bare->table);

	if (!bare_has_columns(bare, 2))
		return fail_at(bare->table->report,
		               bare->first_width == 2 ? bare->ragged_line : bare->line,
		               "this row does not hold two numbers, a point and its successor");
	draft->kind = DRAFT_PAIRS;
	draft->usual_base = 1;
	return true;
}

static bool
load(struct reader *reader)
{
	struct bare bare;

	return bare_read(&bare, &reader->lexer, &reader->table) && bare_keep_head(&bare) &&
	       pairs_take(&bare);
}

const struct format pairs_format = {
	.name = "pairs",
	.load = load,
};
