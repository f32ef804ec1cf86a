#include "text/decimals.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/numeral.h"
#include "text/literal.h"
#include "text/vocabulary.h"

/* While the magnitudes of all values add up to less than this, no sum of them overflows. */
#define TOTAL_MOST 1e36

/* Its square root. */
#define HALF_LIMIT UINT64_C(1000000000000000000)

/* digits / 10^places. */
struct decimal {
	struct wide digits;
	double size; /* the same digits */
	long places;
	long written; /* the places with any zeros at the end, which `digits` leaves out */
	bool negative;
};

void
decimals_start(struct decimals *decimals)
{
	decimals->at = memory_get(decimals->n, sizeof *decimals->at);
}

void
decimals_free(struct decimals *decimals)
{
	memory_free(decimals->at);
	memory_free(decimals->waiting);
}

bool
is_missing_number(struct span cell)
{
	return cell.size == 0 ||
	       (!is_digit(cell.at[0]) && !span_holds(cell, "1") && is_missing_value(cell));
}

static struct wide
times_ten(struct wide value)
{
	const struct wide twice = wide_add(value, value), four = wide_add(twice, twice);

	return wide_add(wide_add(four, four), twice);
}

/* If it is rounded, a half goes away from zero. */
static struct wide
tenth(struct wide value, bool rounded)
{
	const bool negative = wide_is_negative(value);
	const struct wide size = wide_add(negative ? wide_negate(value) : value,
	                                  (struct wide){ 0, rounded ? 5 : 0 });
	const struct wide result = { size.high / 10,
		                     wide_divide((struct wide){ size.high % 10, size.low }, 10) };

	return negative ? wide_negate(result) : result;
}

/* A value of `from` places with `to` places instead. */
static struct wide
with_places(struct wide value, long from, long to)
{
	for (; from < to && (value.low | value.high); from++)
		value = times_ten(value);
	for (; from > to && (value.low | value.high); from--)
		value = tenth(value, from == to + 1);
	return value;
}

/* The same for a magnitude. */
static double
size_with_places(double size, long from, long to)
{
	for (; from < to && size > 0 && size < TOTAL_MOST; from++)
		size *= 10;
	for (; from > to && size > 0.01; from--)
		size /= 10;
	return size;
}

static void
rescale(struct decimals *decimals, long places)
{
	for (uint64_t x = 0; decimals->total > 0 && x < decimals->n; x++)
		decimals->at[x] = with_places(decimals->at[x], decimals->places, places);
	decimals->total = size_with_places(decimals->total, decimals->places, places);
	decimals->places = (unsigned)places;
}

/* The most places, up to those wanted, with which the total and a number fit; or -1. */
static long
fitting_places(const struct decimals *decimals, const struct decimal *number, long wanted)
{
	long places = wanted < DECIMAL_DIGITS ? wanted : DECIMAL_DIGITS;

	while (places >= 0 &&
	       size_with_places(decimals->total, decimals->places, places) +
	                       size_with_places(number->size, number->places, places) >=
	               TOTAL_MOST)
		places--;
	return places;
}

/* The total only grows, so places that are given up are not taken again, and rescaling is rare. */
static bool
add(struct decimals *decimals, uint64_t point, struct decimal number, uint64_t line)
{
	const long had = decimals->places;
	const long places =
		fitting_places(decimals, &number, number.places > had ? number.places : had);

	if (places < 0)
		return fail_at(decimals->report, line,
		               "the numbers are too large: their total must fit in 36 digits");
	if (places != had)
		rescale(decimals, places);
	const struct wide size = with_places(number.digits, number.places, places);

	if (number.size > 0 && !(size.low | size.high) && !decimals->vanished++)
		report_note(decimals->report, line,
		            "this number is too small for the 36 digits that are kept, and counts "
		            "as 0");
	decimals->at[point] =
		wide_add(decimals->at[point], number.negative ? wide_negate(size) : size);
	decimals->total += size_with_places(number.size, number.places, places);
	decimals->fractional |= number.places > 0;
	if (number.written > decimals->longest)
		decimals->longest = number.written;
	return true;
}

/* Appends the digits that start a text, and drops them from it. Returns how many there are. */
static size_t
take_digits(struct span *text, struct decimal *number, long *zeros)
{
	size_t count = 0;

	for (; count < text->size && is_digit(text->at[count]); count++) {
		++*zeros;
		if (text->at[count] == '0')
			continue;
		for (; *zeros > 0 && number->size < TOTAL_MOST; --*zeros) {
			number->size *= 10;
			number->digits = times_ten(number->digits);
		}
		if (*zeros > 0)
			continue;
		number->size += digit_value(text->at[count]);
		number->digits =
			wide_add(number->digits, (struct wide){ 0, digit_value(text->at[count]) });
	}
	*text = span_after(*text, count);
	return count;
}

static bool
take_byte(struct span *text, const char *set)
{
	const bool found = text->size > 0 && is_among(text->at[0], set);

	*text = span_after(*text, found);
	return found;
}

/* Reads a number whose decimal mark is `mark`. The other of '.' and ',' may part its thousands. */
static bool
read_decimal(struct span text, char mark, struct decimal *number)
{
	long zeros = 0, scale = 0; /* digits that are not appended yet; the exponent */

	*number = (struct decimal){ .negative = text.at[0] == '-' };
	(void)take_byte(&text, "+-");
	const size_t leading = take_digits(&text, number, &zeros);
	const bool may_group = leading <= 3 && number->size > 0;

	while (take_byte(&text, mark == '.' ? "," : "."))
		if (!may_group || take_digits(&text, number, &zeros) != 3)
			return false;
	const size_t places =
		take_byte(&text, mark == '.' ? "." : ",") ? take_digits(&text, number, &zeros) : 0;

	if (take_byte(&text, "eE")) {
		const long sign = text.size > 0 && text.at[0] == '-' ? -1 : 1;

		(void)take_byte(&text, "+-");
		if (text.size == 0 || text.size > 5)
			return false;
		for (; text.size > 0 && is_digit(text.at[0]); text = span_after(text, 1))
			scale = 10 * scale + sign * (long)digit_value(text.at[0]);
	}
	number->written = (long)places - scale;
	number->places = number->size > 0 ? number->written - zeros : 0;
	return text.size == 0 && leading + places > 0;
}

bool
decimals_add_whole(struct decimals *decimals, uint64_t point, uint64_t size, bool negative,
                   uint64_t line)
{
	return add(decimals, point,
	           (struct decimal){ { 0, size }, (double)size, .negative = negative }, line);
}

static void
add_waiting(struct decimals *decimals, uint64_t point, struct span cell, uint64_t line)
{
	memory_extend(&decimals->waiting, decimals->waiting_count + 1);
	if (decimals->waiting_count == 0)
		decimals->waiting_line = line;
	decimals->waiting[decimals->waiting_count].point = (uint32_t)point;
	memcpy(decimals->waiting[decimals->waiting_count++].text, cell.at, cell.size);
}

/* A cell that fits only one of the marks settles it for the column. */
bool
decimals_add(struct decimals *decimals, uint64_t point, struct span cell, uint64_t line)
{
	const char mark = decimals->mark == ',' ? ',' : '.', other_mark = mark == '.' ? ',' : '.';
	struct decimal number, other;
	uint64_t whole;
	const bool fits = read_decimal(cell, mark, &number);

	if (fits && (decimals->mark || (!span_holds(cell, ".") && !span_holds(cell, ","))))
		return add(decimals, point, number, line);
	const bool other_fits = read_decimal(cell, other_mark, &other);

	if (!fits && !other_fits && span_holds_any_case(cell, span_of("0x")) &&
	    !literal_span_value(cell, SPELL_NEGATIVE, &whole))
		return decimals_add_whole(decimals, point, whole, cell.at[0] == '-', line);
	if (!fits && (!other_fits || decimals->mark))
		return fail_at(decimals->report, line, "%s is not a number%s",
		               span_quote(cell).text,
		               !other_fits   ? ""
		               : mark == '.' ? " in a column with decimal points"
		                             : " in a column with decimal commas");
	if (fits && other_fits && !span_holds_any_case(cell, span_of("e")) &&
	    cell.size < sizeof decimals->waiting->text) {
		add_waiting(decimals, point, cell, line);
		return true;
	}
	/* In 1.234e+05 both fit, but no one parts the thousands of such a number. */
	const bool has_point = fits && (!other_fits || span_holds(cell, "."));

	decimals->mark = has_point ? '.' : ',';
	return add(decimals, point, has_point ? number : other, line);
}

bool
decimals_finish(struct decimals *decimals)
{
	if (!decimals->mark && decimals->waiting && decimals->semicolons)
		return fail_at(decimals->report, decimals->waiting_line,
		               "%s may have thousands or decimal places; give the decimal mark, as "
		               "-D ',' or -D '.'",
		               span_quote(span_of(decimals->waiting->text)).text);
	if (!decimals->mark)
		decimals->mark = '.';
	for (uint64_t i = 0; decimals->waiting && i < decimals->waiting_count; i++)
		if (!decimals_add(decimals, decimals->waiting[i].point,
		                  span_of(decimals->waiting[i].text), decimals->waiting_line))
			return false;
	if (decimals->longest > (long)decimals->places)
		rescale(decimals, fitting_places(decimals, &(struct decimal){ .size = 0 },
		                                 decimals->longest));
	return true;
}

struct scaled
scaled_shorten(struct scaled number)
{
	while (number.places > 0 && number.digits.low % 2 == 0 &&
	       times_ten(tenth(number.digits, false)).low == number.digits.low)
		number = (struct scaled){ tenth(number.digits, false), number.places - 1 };
	return number;
}

bool
scaled_multiply(struct scaled *number, struct scaled factor, struct big work[2])
{
	const struct wide limit = wide_multiply_add(HALF_LIMIT, HALF_LIMIT, 0);
	const struct big most = big_view((const uint64_t[]){ limit.low, limit.high }, 2);
	unsigned places = number->places + factor.places;
	uint64_t dropped = 0;

	big_set_wide(&work[0], number->digits);
	big_set_wide(&work[1], factor.digits);
	big_times(&work[0], &work[1]);
	for (; places > DECIMAL_DIGITS || !big_is_less(&work[0], &most); places--) {
		if (places == 0)
			return false;
		dropped = big_divide_word(&work[0], 10);
	}
	const struct wide size =
		wide_add((struct wide){ big_word(&work[0], 1), big_word(&work[0], 0) },
	                 (struct wide){ 0, dropped >= 5 });
	const bool negative = wide_is_negative(number->digits) != wide_is_negative(factor.digits);

	*number = scaled_shorten((struct scaled){ negative ? wide_negate(size) : size, places });
	return true;
}

void
decimal_insert_mark(uint8_t *start, unsigned places, char mark, struct output *out)
{
	if (places == 0)
		return;
	const size_t digits = (size_t)(out->at - start),
		     zeros = places + 1 - min_size(digits, places + 1);

	memmove(start + zeros, start, digits);
	memset(start, '0', zeros);
	out->at += zeros;
	memmove(out->at - places + 1, out->at - places, places);
	*(out->at++ - places) = (uint8_t)mark;
}

void
decimal_print(struct wide value, unsigned places, char mark, struct output *out)
{
	if (wide_is_negative(value)) {
		output_byte(out, '-');
		value = wide_negate(value);
	}
	uint8_t *const start = output_room(out, DECIMAL_ROOM);

	if (value.high == 0) {
		output_number(out, value.low);
	} else {
		const uint64_t upper = wide_divide(value, HALF_LIMIT);

		out->at += snprintf((char *)start, DECIMAL_ROOM, "%" PRIu64 "%018" PRIu64, upper,
		                    value.low - upper * HALF_LIMIT);
	}
	decimal_insert_mark(start, places, mark, out);
}
