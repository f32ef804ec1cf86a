#include "foreign/counted.h"

#include <inttypes.h>

#include "foreign/formats.h"

/* With fewer successors, the two lines could as well be pairs or rows. */
enum { CERTAIN_FROM = 3 };

bool
counted_holds(const struct bare *bare, const struct draft *rest)
{
	return draft_size(rest) == bare->head[0] &&
	       rest->greatest < bare->head[0] + (rest->least > 0);
}

bool
counted_fits(const struct bare *bare, const struct draft *rest)
{
	const uint64_t n = bare->head[0];

	return bare->rows == 2 && bare->first_width <= 2 && n >= CERTAIN_FROM &&
	       draft_size(rest) == n && rest->greatest <= n;
}

bool
counted_take(const struct bare *bare, struct source *source)
{
	struct table *const table = source->table;
	struct draft *const rest = table_last(table);

	if (bare->first_width > 2)
		return fail_at(table->report, bare->line,
		               "the first line has %" PRIu64
		               " numbers; -f counted takes n, or n and a repeat",
		               bare->first_width);
	if (draft_size(rest) != bare->head[0])
		return fail_at(table->report, bare->line,
		               "the first line promises %" PRIu64
		               " successor%s, but the rest hold %" PRIu64,
		               bare->head[0], plural(bare->head[0]), draft_size(rest));
	if (bare->first_width == 2 && bare->head_has_point)
		return fail_at(table->report, bare->line, "the repeat " LITERAL_ROUNDED);
	if (draft_size(rest) > 0 && rest->greatest < draft_size(rest))
		doubt_raise(&source->doubts, DOUBT_BASE_OF_COUNTED, bare->line);
	rest->usual_base = 1;
	bare_drop_head(table);
	table->has_repeat = bare->first_width == 2;
	table->repeat = bare->head[1];
	return true;
}

static bool
load(struct source *source)
{
	struct bare bare;

	return bare_read(&bare, source) && counted_take(&bare, source);
}

const struct format counted_format = {
	.name = "counted",
	.load = load,
};
