/*
 * Elimination with no inverses, which a composite modulus lacks. Row i starts with i zeros. Its
 * next entry is the gcd of that entry in all vectors of the span that start with i zeros (Howell's
 * form), and Euclid's algorithm on whole rows finds it. In every row, the vector and the row's
 * multiples of the given vectors add up to 0.
 */
#include "linear/row_span.h"

#include "base/meter.h"
#include "linear/system.h"

static uint64_t *
entry(const struct span *span, size_t row, size_t column)
{
	return span->rows + (2 * span->width * row + column) * span->modulus->limbs;
}

static bool
is_zero(const struct span *span, size_t row, size_t column)
{
	return big_view(entry(span, row, column), span->modulus->limbs).count == 0;
}

/* Subtracts the other row as often as its entry fits this one's. An empty row has the modulus. */
static void
reduce(const struct span *span, size_t row, size_t other, size_t column)
{
	uint64_t *const times = entry(span, span->width + 1, 0);

	residue_quotient(span->modulus, times, entry(span, row, column),
	                 entry(span, other, column));
	residue_negate(span->modulus, times, times);
	residues_add_row(span->modulus, entry(span, row, column), entry(span, other, column),
	                 2 * span->width - column, times);
}

static void
begin_row(const struct span *span, const uint64_t *vector)
{
	const size_t limbs = span->width * span->modulus->limbs;

	words_copy(entry(span, span->width, 0), vector, limbs);
	words_clear(entry(span, span->width, span->width), limbs);
}

void
span_add(const struct span *span, const uint64_t *vector, size_t index)
{
	const size_t work = span->width;
	uint64_t *const multiple = entry(span, work, span->width + index);

	begin_row(span, vector);
	*multiple = 1;
	residue_negate(span->modulus, multiple, multiple);
	for (size_t column = 0; column < span->width; column++) {
		while (!is_zero(span, work, column)) {
			reduce(span, column, work, column);
			for (uint64_t *a = entry(span, column, 0), *b = entry(span, work, 0);
			     b < entry(span, work + 1, 0); a++, b++) {
				const uint64_t kept = *a;

				*a = *b;
				*b = kept;
			}
			meter_add(span->width);
		}
	}
}

bool
span_solve(const struct span *span, uint64_t *row)
{
	const size_t work = span->width, limbs = span->width * span->modulus->limbs;

	begin_row(span, row);
	for (size_t column = 0; column < span->width; column++) {
		if (!is_zero(span, work, column) && !is_zero(span, column, column))
			reduce(span, work, column, column);
		if (!is_zero(span, work, column))
			return false;
	}
	words_copy(row + limbs, entry(span, work, span->width), limbs);
	return true;
}
