/*
 * Elimination with no inverses, which a composite modulus lacks. Row i starts with i zeros. Its
 * next entry is the gcd of that entry in all vectors of the span that start with i zeros (Howell's
 * form), and Euclid's algorithm on whole rows finds it. In every row, the vector and the row's
 * multiples of the given vectors add up to 0.
 */
#include "linear/residues.h"

#include "base/meter.h"
#include "linear/system.h"

static uint64_t *
entry(const struct row_space *space, size_t row, size_t column)
{
	return space->rows + (2 * space->width * row + column) * space->modulus->limbs;
}

static bool
is_zero(const struct row_space *space, size_t row, size_t column)
{
	return big_view(entry(space, row, column), space->modulus->limbs).count == 0;
}

/* Subtracts the other row as often as its entry fits this one's. An empty row has the modulus. */
static void
reduce(const struct row_space *space, size_t row, size_t other, size_t column)
{
	uint64_t *const times = entry(space, space->width + 1, 0);

	residue_quotient(space->modulus, times, entry(space, row, column),
	                 entry(space, other, column));
	residue_negate(space->modulus, times, times);
	residues_add_row(space->modulus, entry(space, row, column), entry(space, other, column),
	                 2 * space->width - column, times);
}

static void
begin_row(const struct row_space *space, const uint64_t *vector)
{
	const size_t limbs = space->width * space->modulus->limbs;

	words_copy(entry(space, space->width, 0), vector, limbs);
	words_clear(entry(space, space->width, space->width), limbs);
}

void
row_space_add(const struct row_space *space, const uint64_t *vector, size_t index)
{
	const size_t work = space->width;
	uint64_t *const multiple = entry(space, work, space->width + index);

	begin_row(space, vector);
	*multiple = 1;
	residue_negate(space->modulus, multiple, multiple);
	for (size_t column = 0; column < space->width; column++) {
		while (!is_zero(space, work, column)) {
			reduce(space, column, work, column);
			for (uint64_t *a = entry(space, column, 0), *b = entry(space, work, 0);
			     b < entry(space, work + 1, 0); a++, b++) {
				const uint64_t kept = *a;

				*a = *b;
				*b = kept;
			}
			meter_add(space->width);
		}
	}
}

bool
row_space_solve(const struct row_space *space, uint64_t *row)
{
	const size_t work = space->width, limbs = space->width * space->modulus->limbs;

	begin_row(space, row);
	for (size_t column = 0; column < space->width; column++) {
		if (!is_zero(space, work, column) && !is_zero(space, column, column))
			reduce(space, work, column, column);
		if (!is_zero(space, work, column))
			return false;
	}
	words_copy(row + limbs, entry(space, work, space->width), limbs);
	return true;
}
