#include "format/foreign/counted.h"

#include <inttypes.h>

#include "format/foreign/formats.h"

/* With fewer successors, the two lines could as well be pairs or rows. */
enum { CERTAIN_FROM = 3 };

bool
counted_holds(const struct grid *grid, const struct raw_record *rest)
{
	return raw_size(rest) == grid->head[0] &&
	       rest->greatest < grid->head[0] + (rest->least > 0);
}

bool
counted_fits(const struct grid *grid, const struct raw_record *rest)
{
	const uint64_t n = grid->head[0];

	return grid->rows == 2 && grid->first_width <= 2 && n >= CERTAIN_FROM &&
	       raw_size(rest) == n && rest->greatest <= n;
}

bool
counted_take(const struct grid *grid, struct source *source)
{
	struct table *const table = source->table;
	struct raw_record *const rest = table_last(table);

	if (grid->first_width > 2)
		return fail_at(table->report, grid->line,
		               "the first line has %" PRIu64
		               " numbers; -f counted takes n, or n and a repeat",
		               grid->first_width);
	if (raw_size(rest) != grid->head[0])
		return fail_at(table->report, grid->line,
		               "the first line promises %" PRIu64
		               " successor%s, but the rest hold %" PRIu64,
		               grid->head[0], plural(grid->head[0]), raw_size(rest));
	if (grid->first_width == 2 && grid->head_has_point)
		return fail_at(table->report, grid->line, "the repeat " LITERAL_ROUNDED);
	if (raw_size(rest) > 0 && rest->greatest < raw_size(rest))
		ambiguity_raise(&source->ambiguities, AMBIGUITY_BASE_OF_COUNTED, grid->line);
	rest->usual_base = 1;
	table_drop_first(table);
	table->has_repeat = grid->first_width == 2;
	table->repeat = grid->head[1];
	return true;
}

static bool
load(struct source *source)
{
	struct grid grid;

	return grid_read(&grid, source) && counted_take(&grid, source);
}

const struct format counted_format = {
	.name = "counted",
	.load = load,
};
