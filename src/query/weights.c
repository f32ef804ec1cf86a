#include "query/weights.h"

#include "base/numeral.h"
#include "text/heading.h"
#include "text/numbers.h"

void
weights_free(struct weights *weights)
{
	decimals_free(&weights->values);
	big_free(&weights->laps);
	big_free(&weights->rest);
}

/* Only a batch that is one token can have a decimal point. */
static bool
add_batch(struct decimals *values, uint64_t first, const struct batch *batch)
{
	if (batch->token)
		return decimals_add(values, first, span_of(batch->token->text), batch->token->line);
	for (size_t i = 0; i < batch->count; i++)
		if (!decimals_add_whole(values, first + i, batch->values[i],
		                        batch_digits(batch, i)[-1] == '-', batch->line_before))
			return false;
	return true;
}

static bool
read_list(struct decimals *values, struct lexer *lexer)
{
	struct report *const report = values->report;
	const uint64_t n = values->n;
	const struct batch *batch;
	uint64_t count = 0;

	(void)lexer_spell(lexer, SPELL_NEGATIVE | SPELL_FRACTION);
	if (!headings_skip(lexer) || !lexer_next(lexer))
		return false;
	const bool listed = lexer_at(lexer, "[");

	if (!listed)
		lexer_unread(lexer);
	for (; (batch = numbers_next(lexer, UINT64_MAX, listed ? IN_BRACKETS : IN_ROWS)) &&
	       batch->count > 0;
	     count += batch->count) {
		if (batch->count > n - count)
			return fail_at(report, batch_line(batch, (size_t)(n - count)),
			               "there are more weights than the map's %" PRIu64 " point%s",
			               n, plural(n));
		if (!add_batch(values, count, batch))
			return false;
	}
	if (!batch)
		return false;
	const bool closed = listed && lexer_at(lexer, "]");

	if (closed && !lexer_next(lexer))
		return false;
	if (closed != listed || lexer_token(lexer)->kind != TOKEN_END)
		return lexer_refuse_number(lexer, closed   ? "the end"
		                                  : listed ? "a weight or ']'"
		                                           : "a weight");
	return count == n ||
	       fail(report, "the map has %" PRIu64 " point%s, but there are weights for %" PRIu64,
	            n, plural(n), count);
}

static bool
starts_with_hash(struct span name)
{
	return name.at[0] == '#';
}

/*
 * A first row of words is a heading, unless it names a point. A '#' line is a row only if it does.
 */
static bool
read_table(struct decimals *values, struct input *in, const struct record *record,
           const struct table_choice *choice)
{
	struct table_choice own = *choice;
	struct columns columns;
	bool headed = false;
	uint32_t point;

	own.advice = "each row must be a point and its weight";
	own.hash_rows = record->names && names_any(record->names, starts_with_hash);
	bool going = columns_open(&columns, in, &own);

	values->semicolons = going && *columns.top.dialect.separator == ';';
	while (going && columns_next(&columns)) {
		const struct span name = columns.cells[0], cell = columns.cells[1];
		const bool named = (columns.count == 1 || columns.doubtful) && record->names &&
		                   names_find(record->names, name, &point);

		if (columns.count == 1 && columns_have_heading(&columns, named, true)) {
			headed = true;
			going = columns_check_cells(&columns, true);
		} else if (headed && columns.long_line) {
			going = columns_check_cells(&columns, true);
		} else if (named || !columns.doubtful || (!record->names && is_digit(*name.at))) {
			going = label_parse(record, name, &point, columns.rows.line, in->report) &&
			        (is_missing_number(cell) ||
			         decimals_add(values, point, cell, columns.rows.line));
		}
	}
	going = !in->report->failed && columns_check_cells(&columns, headed);
	columns_close(&columns);
	return going;
}

/* A list of whole numbers has whole sums, though NumPy may have written each as 5.000e+00. */
bool
weights_read(struct weights *weights, struct lexer *lexer, const struct record *record,
             const struct table_choice *choice, char mark)
{
	struct decimals *const values = &weights->values;
	const bool listed = !record->names && !choice->picked;

	*values = (struct decimals){ record->n, lexer_report(lexer), .mark = mark };
	if (listed)
		values->mark = '.';
	decimals_start(values);
	input_meter(lexer_input(lexer));
	if (!(listed ? read_list(values, lexer)
	             : read_table(values, lexer_input(lexer), record, choice)))
		return false;
	if (listed && !values->fractional)
		values->longest = 0;
	return decimals_finish(values);
}

/*
 * The sum is laps * lap + rest. A struct big has no sign, so if the two terms differ in sign, the
 * lesser is taken from the greater.
 */
static const struct big *
find_magnitude(struct weights *weights, const struct walk_sum *walk, bool *negative)
{
	struct big *const rest = &weights->rest, *const laps = &weights->laps;

	big_set_wide(rest, walk->rest);
	big_set_wide(laps, walk->lap);
	if (*negative == wide_is_negative(walk->lap)) {
		big_add_product(rest, laps, walk->laps);
		return rest;
	}
	big_multiply(laps, walk->laps);
	if (big_is_less(rest, laps)) {
		*negative = !*negative;
		big_subtract(laps, rest);
		return laps;
	}
	big_subtract(rest, laps);
	return rest;
}

void
weights_print(struct weights *weights, const struct walk_sum *sum, struct output *out)
{
	bool negative = wide_is_negative(sum->rest);
	const struct big *const magnitude = find_magnitude(weights, sum, &negative);

	if (negative && magnitude->count > 0)
		output_byte(out, '-');
	uint8_t *const start = output_room(out, DECIMAL_ROOM);

	output_big(out, magnitude);
	decimal_insert_mark(start, weights->values.places, weights->values.mark, out);
}
