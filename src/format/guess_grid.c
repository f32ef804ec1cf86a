#include "format/detect.h"

#include <inttypes.h>

#include "base/machine.h"
#include "format/foreign/formats.h"

/* With fewer rows and no names above them, a column that counts up may be chance. */
enum { PAIRS_CERTAIN_FROM = 3 };

/* In a row such as `998 999 1,000` or `2,0 1,0`, a comma or a space may lie within a number. */
static bool
is_plain_list(const struct grid *grid)
{
	if (grid->rows == 1)
		return grid->separated == 0 || grid->separated == grid->count - 1;
	return grid_has_columns(grid, 1) && !grid->broken;
}

static bool
refuse_grid(const struct grid *grid, const struct pending *pending)
{
	struct report *const report = pending->report;
	const struct raw_record first_row = { .end = grid->first_width };

	if (grid->rows == 1)
		return fail_at(report, grid->line,
		               "only some of these numbers are parted by ',' or ';'; remove any "
		               "thousands separators or decimal commas, or else use -f list");
	if (grid_has_columns(grid, 1))
		return fail_at(report, grid->line,
		               "blank lines part this column; use -f list if it is one record, or "
		               "-f lines if they part records");
	if (grid->rows == 2 && grid->first_width > 2 && grid->ragged_line == 0 &&
	    pending_counts_up(pending, &first_row, 1, 1))
		return fail_at(report, grid->line,
		               "the first of these two rows counts up; if it names the points, "
		               "drop it with 'tail -n +2'; else use -f rows for a record a line, "
		               "or -f list for one");
	return fail_at(
		report, grid->line,
		"these %" PRIu64 " rows of numbers can be read several ways; use -f list for one "
		"record, -f rows for a record a line%s%s%s",
		grid->rows, grid_has_columns(grid, 2) ? ", -f pairs for points and successors" : "",
		grid->first_width <= 2 && grid->head[0] == grid->count - grid->first_width
			? ", -f counted after a count"
			: "",
		meataxe_has_header(grid) ? ", -f meataxe after the MeatAxe's header" : "");
}

/* A number alone on the first line is read as a successor, but may be a count or a name. */
static bool
check_first_line(struct source *source, const struct grid *grid)
{
	const struct raw_record *const rest = pending_last(source->pending);

	if (grid->rows == 1 || grid->first_width > 1)
		return true;
	if (counted_holds(grid, rest) && !grid_has_columns(grid, 1))
		return refuse_grid(grid, source->pending);
	if (counted_holds(grid, rest))
		ambiguity_raise(&source->ambiguities, AMBIGUITY_COUNT_ABOVE, grid->line);
	if (grid->head[0] == 0 && grid_has_columns(grid, 1) && rest->least == 0 &&
	    pending_is_permutation(source->pending, rest, 0))
		ambiguity_raise(&source->ambiguities, AMBIGUITY_NAME_ABOVE, grid->line);
	return true;
}

/* The numbers are read as one list. But two columns may be a table, perhaps with empty cells. */
static bool
take_list(struct source *source, const struct grid *grid)
{
	const bool headed = source->heading_cells == 2 && source->heading_separated &&
	                    !source->headings.numbered;
	const bool empty =
		grid->count == grid->rows && lexer_token(source->lexer)->gap.separators > 0;
	const bool two = grid_has_columns(grid, 2) || (headed && (empty || grid->ragged_line > 0) &&
	                                               grid->count < 2 * grid->rows);

	if (two && grid->rows > 1)
		return fail_at(
			source->pending->report, grid->line,
			"these two columns may be a table, or one list; if each row is a point and "
			"its successor, use table2succ; for one list, use -f list");
	if (grid->first_width > 1 && (two || grid->rows > 1))
		source->columns = 0;
	return true;
}

/* All the numbers are in one record, which is a list unless this makes it pairs. */
static bool
choose_list_or_pairs(struct source *source, const struct grid *grid)
{
	struct pending *const pending = source->pending;
	const bool two = grid_has_columns(grid, 2);
	const bool named = two && source->heading_cells == 2 && grid->rows > 1;
	const bool numbered = grid_drop_numbering(grid, source);
	const struct raw_record *const all = pending_last(pending);
	const uint64_t points =
		max64(grid->rows, source->options->padded ? source->options->size : 0);

	if (is_plain_list(grid) || (!named && pending_is_permutation(pending, all, 0)))
		return take_list(source, grid);
	if (numbered)
		return fail_at(pending->report, grid->line,
		               "this grid has row and column numbers; use -f list for one record "
		               "of the rest, or remove them and use -f rows for a record a line");
	/* R names all columns but the first, which only numbers the rows. */
	if (source->columns == source->heading_cells + 1)
		source->columns--;
	if (source->heading_cells == 2 && grid_has_columns(grid, 3) &&
	    pending_counts_up(pending, all, 3, 1) &&
	    pending_counts_up(pending, &(struct raw_record){ .begin = 1, .end = all->end }, 3, 1))
		return indexed_take(source, grid);
	const bool in_order = two && pending_counts_up(pending, all, 2, 1) &&
	                      all->greatest < points + grid->head[0];

	if (!(named && source->heading_reversed) &&
	    (!in_order || (!named && grid->rows < PAIRS_CERTAIN_FROM)))
		return named ? fail_at(pending->report, grid->line,
		                       "these two columns are not each point in order beside a "
		                       "successor; use -f pairs for points in any order, -f list "
		                       "for one list, -f rows for a record a line, or cut(1) for "
		                       "one column")
		             : refuse_grid(grid, pending);
	pending_take_pairs(pending, source->heading_reversed);
	return true;
}

bool
guess_grid(struct source *source)
{
	struct pending *const pending = source->pending;
	struct grid grid;

	if (meataxe_starts_matrix(source->lexer))
		return meataxe_refuse_matrix(source);
	if (!grid_read(&grid, source))
		return false;
	if (meataxe_fits(&grid, pending))
		return meataxe_take(&grid, pending);
	if (counted_fits(&grid, pending_last(pending)))
		return counted_take(&grid, source);
	if (meataxe_fits_matrix(&grid, pending_last(pending)))
		return meataxe_refuse_matrix(source);
	if (!check_first_line(source, &grid))
		return false;
	pending_join(pending, 0);
	return choose_list_or_pairs(source, &grid);
}
