#include "query/weights.h"

#include "base/memory.h"
#include "text/heading.h"
#include "text/numbers.h"

/* While the magnitudes of all weights add up to less than this, no sum of them overflows. */
#define TOTAL_MOST 2e36

enum { PLACES_MOST = 36, SUM_ROOM = 128 };

struct weighing {
	struct weights *weights;
	uint64_t n;
	struct report *report;
	double total;    /* of the magnitudes so far, each times 10^places */
	bool fractional; /* some weight is not whole */
	long longest;    /* the most decimal places that any is written with */
};

void
weights_free(struct weights *weights)
{
	memory_free(weights->at);
	big_free(&weights->laps);
	big_free(&weights->rest);
}

static struct wide
times_ten(struct wide value)
{
	const struct wide twice = wide_add(value, value), four = wide_add(twice, twice);

	return wide_add(wide_add(four, four), twice);
}

/* Adds value / 10^places to a point's weight. `size` is the value's magnitude. */
static bool
add(struct weighing *weighing, uint64_t point, struct wide value, double size, long places,
    uint64_t line)
{
	struct weights *const weights = weighing->weights;

	for (; places <= PLACES_MOST && places > (long)weights->places; weights->places++) {
		weighing->total *= 10;
		for (uint64_t x = 0; weighing->total > 0 && x < weighing->n; x++)
			weights->at[x] = times_ten(weights->at[x]);
	}
	for (; places < (long)weights->places && size > 0 && size < TOTAL_MOST; places++) {
		size *= 10;
		value = times_ten(value);
	}
	weights->at[point] = wide_add(weights->at[point], value);
	return ((weighing->total += size) < TOTAL_MOST && places <= PLACES_MOST) ||
	       fail_at(weighing->report, line,
	               "the weights are too large or too fine: their total must fit in 36 digits, "
	               "decimals included");
}

/* Adds a decimal, or a whole number in hex. */
static bool
add_text(struct weighing *weighing, uint64_t point, const char *text, uint64_t line)
{
	uint64_t whole;
	const char *const flaw = literal_value(text, SPELL_NEGATIVE | SPELL_FRACTION, &whole);
	const bool is_whole = !literal_value(text, SPELL_NEGATIVE | SPELL_POINT, &whole);
	const long places = literal_places(text);
	struct wide value = { 0, is_whole ? whole : 0 };
	double size = (double)value.low;

	if (flaw || (is_whole && literal_may_be_rounded(text, whole)))
		return fail_at(weighing->report, line, "%s %s", span_quote(span_of(text)).text,
		               flaw ? flaw : LITERAL_ROUNDED);
	for (const char *digit = text; !is_whole && *digit && !is_among(*digit, "eE"); digit++) {
		if (is_digit(*digit)) {
			value = wide_add(times_ten(value), (struct wide){ 0, digit_value(*digit) });
			size = size * 10 + digit_value(*digit);
		}
	}
	weighing->fractional |= !is_whole && places > 0;
	if (places > weighing->longest)
		weighing->longest = places;
	return add(weighing, point, *text == '-' ? wide_negate(value) : value, size,
	           is_whole ? 0 : places, line);
}

/* Only a batch that is one token can have a decimal point. */
static bool
add_batch(struct weighing *weighing, uint64_t first, const struct batch *batch)
{
	if (batch->token)
		return add_text(weighing, first, batch->token->text, batch->token->line);
	for (size_t i = 0; i < batch->count; i++) {
		const struct wide size = { 0, batch->values[i] };

		if (!add(weighing, first + i,
		         batch_digits(batch, i)[-1] == '-' ? wide_negate(size) : size,
		         (double)size.low, 0, batch->line_before))
			return false;
	}
	return true;
}

static bool
read_list(struct weighing *weighing, struct lexer *lexer)
{
	struct report *const report = weighing->report;
	const uint64_t n = weighing->n;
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
		if (!add_batch(weighing, count, batch))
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

/* A first row of words is a heading, unless it names a point. */
static bool
read_table(struct weighing *weighing, struct decoder *decoder, const struct record *record,
           const struct table_choice *choice)
{
	struct table_choice own = *choice;
	struct columns columns;

	own.advice = "each row must be a point and its weight";
	own.hash_rows |= record->names && names_any(record->names, starts_with_hash);
	bool going = columns_open(&columns, decoder, &own);

	for (bool first = true; going && columns_next(&columns); first = false) {
		const struct span cell = columns.cells[1];
		const uint64_t line = columns.rows.line.number;
		char text[2 * PLACES_MOST] = "";
		uint32_t point;

		if (first && columns.top.heading != HEADING_NONE &&
		    (columns.top.heading == HEADING_CERTAIN || !record->names ||
		     !names_find(record->names, columns.cells[0], &point)))
			continue;
		if (cell.size >= sizeof text || memchr(cell.at, '\0', cell.size))
			going = fail_at(weighing->report, line,
			                "%s is not a number of up to 36 digits",
			                span_quote(cell).text);
		else
			memcpy(text, cell.at, cell.size);
		going = going &&
		        label_parse(record, columns.cells[0], &point, line, weighing->report) &&
		        ((is_missing_value(cell) && *text != '-') ||
		         add_text(weighing, point, text, line));
	}
	columns_close(&columns);
	return !weighing->report->failed;
}

/* A list of whole numbers has whole sums, though NumPy may have written each as 5.000e+00. */
bool
weights_read(struct weights *weights, struct lexer *lexer, const struct record *record,
             const struct table_choice *choice)
{
	struct weighing weighing = { weights, record->n, .report = lexer_report(lexer) };
	const bool listed = !record->names && !choice->picked;

	weights->at = memory_get(record->n, sizeof *weights->at);
	input_meter(lexer_input(lexer));
	if (!(listed ? read_list(&weighing, lexer)
	             : read_table(&weighing, lexer_decoder(lexer), record, choice)))
		return false;
	return (listed && !weighing.fractional) || record->n == 0 ||
	       add(&weighing, 0, (struct wide){ 0 }, 0, weighing.longest, 0);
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

/* The digits are printed first, and then moved apart in the output's buffer for the point. */
void
weights_print(struct weights *weights, const struct walk_sum *sum, struct output *out)
{
	bool negative = wide_is_negative(sum->rest);
	const struct big *const magnitude = find_magnitude(weights, sum, &negative);
	const size_t places = weights->places;

	if (negative && magnitude->count > 0)
		output_byte(out, '-');
	uint8_t *const start = output_room(out, SUM_ROOM);

	output_big(out, magnitude);
	if (places == 0)
		return;
	const size_t digits = (size_t)(out->at - start),
		     zeros = places + 1 - min_size(digits, places + 1);

	memmove(start + zeros, start, digits);
	memset(start, '0', zeros);
	out->at += zeros;
	memmove(out->at - places + 1, out->at - places, places);
	*(out->at++ - places) = '.';
}
