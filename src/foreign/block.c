#include "foreign/block.h"

#include <inttypes.h>

#include "foreign/counted.h"
#include "foreign/indexed.h"
#include "foreign/meataxe.h"
#include "foreign/pairs.h"

/* With fewer rows and no names above them, a column that counts up may be chance. */
enum { PAIRS_CERTAIN_FROM = 3 };

/* In a row such as `998 999 1,000` or `2,0 1,0`, a comma or a space may lie within a number. */
static bool
is_plain_list(const struct bare *bare)
{
	if (bare->rows == 1)
		return bare->separated == 0 || bare->separated == bare->count - 1;
	return bare_has_columns(bare, 1) && !bare->broken;
}

static bool
refuse_block(const struct bare *bare, const struct table *table)
{
	struct report *const report = table->report;
	const struct draft first_row = { .end = bare->first_width };

	if (bare->rows == 1)
		return fail_at(report, bare->line,
		               "only some of these numbers are parted by ',' or ';'; remove any "
		               "thousands separators or decimal commas, or else use -f list");
	if (bare_has_columns(bare, 1))
		return fail_at(report, bare->line,
		               "blank lines part this column; use -f list if it is one record, or "
		               "-f lines if they part records");
	if (bare->rows == 2 && bare->first_width > 2 && bare->ragged_line == 0 &&
	    table_counts_up(table, &first_row, 1))
		return fail_at(report, bare->line,
		               "the first of these two rows counts up; if it names the points, "
		               "drop it with 'tail -n +2'; else use -f rows for a record a line, "
		               "or -f list for one");
	return fail_at(
		report, bare->line,
		"these %" PRIu64 " rows of numbers can be read several ways; use -f list for one "
		"record, -f rows for a record a line%s%s%s",
		bare->rows, bare_has_columns(bare, 2) ? ", -f pairs for points and successors" : "",
		bare->first_width <= 2 && bare->head[0] == bare->count - bare->first_width
			? ", -f counted after a count"
			: "",
		meataxe_has_header(bare) ? ", -f meataxe after the MeatAxe's header" : "");
}

/* The first number stays a successor, though it stands alone on its line. */
static bool
doubt_first_line(struct source *source, const struct bare *bare)
{
	const struct draft *const rest = table_last(source->table);
	bool named = bare->head[0] == 0 && bare_has_columns(bare, 1) && rest->least == 0;

	if (bare->rows == 1 || bare->first_width > 1)
		return true;
	if (counted_holds(bare, rest))
		doubt_raise(&source->doubts, DOUBT_COUNT_ABOVE, bare->line);
	if (named && !table_is_permutation(source->table, rest, 0, &named))
		return false;
	if (named)
		doubt_raise(&source->doubts, DOUBT_NAME_ABOVE, bare->line);
	return true;
}

/* All the numbers are in one record, which is a list unless this makes it pairs. */
static bool
choose_list_or_pairs(struct source *source, const struct bare *bare)
{
	struct table *const table = source->table;
	const bool two = bare_has_columns(bare, 2);
	const bool named = two && source->names == 2 && bare->rows > 1;
	const struct draft *const all = table_last(table);
	bool list = is_plain_list(bare);

	if (!list && !named && !table_is_permutation(table, all, 0, &list))
		return false;
	if (list)
		return true;
	/* Two names over three columns: the first only numbers the rows. */
	if (source->names == 2 && bare_has_columns(bare, 3) && table_counts_up(table, all, 3) &&
	    table_counts_up(table, &(struct draft){ .begin = 1, .end = all->end }, 3))
		return indexed_take(source, bare);
	if (!two || (!named && bare->rows < PAIRS_CERTAIN_FROM) ||
	    !table_counts_up(table, all, 2) || all->greatest >= bare->rows + bare->head[0])
		return named ? fail_at(table->report, bare->line,
		                       "these two columns are not each point in order beside a "
		                       "successor; use -f pairs for points in any order, -f list "
		                       "for one list, -f rows for a record a line, or cut(1) for "
		                       "one column")
		             : refuse_block(bare, table);
	pairs_take(table);
	return true;
}

bool
block_load(struct source *source)
{
	struct table *const table = source->table;
	struct bare bare;

	if (meataxe_starts_matrix(source->lexer))
		return meataxe_refuse_matrix(source);
	if (!bare_read(&bare, source))
		return false;
	if (meataxe_fits(&bare, table_last(table)))
		return meataxe_take(&bare, table);
	if (counted_fits(&bare, table_last(table)))
		return counted_take(&bare, source);
	if (meataxe_fits_matrix(&bare, table_last(table)))
		return meataxe_refuse_matrix(source);
	if (!doubt_first_line(source, &bare))
		return false;
	bare_keep_head(table);
	return choose_list_or_pairs(source, &bare);
}
