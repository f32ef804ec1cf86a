#include "text/scan.h"

#include "base/machine.h"
#include "base/numeral.h"
#include "text/literal.h"

/*
 * The most bytes that are read of each part of a cell. With the marks between them they add up to
 * less than REACH, so a cell that starts that far from the text's end needs no test for the end.
 */
enum { GAP_MOST = 8, DECIMAL_MOST = 19, HEX_MOST = 16, FRACTION_MOST = 32, REACH = 96 };

/* Digits are the bytes whose high half is 3, and stays 3 when 6 is added. */
static inline bool
are_eight_digits(const uint8_t *at)
{
	const uint64_t word = load_le(at, 8), highs = EACH_BYTE(0xf0);

	return (word & highs) == EACH_BYTE('0') &&
	       ((word + EACH_BYTE(6)) & highs) == EACH_BYTE('0');
}

/* Each of these returns the end of what it has read, or NULL to leave the cell alone. */

static inline const uint8_t *
take_hex(const uint8_t *at, uint64_t *value)
{
	/* One more than the value of each digit. */
	static const uint8_t digits[256] = {
		['0'] = 1, 2,  3,  4,  5,  6,          7,  8,  9,  10, ['A'] = 11,
		12,        13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16,
	};
	size_t length = 0;

	for (; length < HEX_MOST && digits[at[length]]; length++)
		*value = *value << 4 | (digits[at[length]] - 1U);
	return length > 0 ? at + length : NULL;
}

/*
 * Reads what follows the point in 1.2500e+02, and appends to *value the digits that the exponent
 * moves before the point: at most `room` of them. The rest must be 0. A number with too few digits,
 * such as 1.2e+02, may have been rounded, and is left alone.
 */
static inline const uint8_t *
take_fraction(const uint8_t *at, size_t room, uint64_t *value)
{
	size_t length = 0, scale = 0, i = 0;

	while (length < FRACTION_MOST && are_eight_digits(at + length))
		length += 8;
	while (length < FRACTION_MOST && is_digit(at[length]))
		length++;
	const uint8_t *end = at + length;

	if ((end[0] == 'e' || end[0] == 'E') && end[1] == '+' && is_digit(end[2]) &&
	    is_digit(end[3])) {
		scale = 10 * (size_t)(end[2] - '0') + (size_t)(end[3] - '0');
		end += 4;
	}
	if (length == 0 || scale > length || scale > room)
		return NULL;
	for (; i < scale; i++)
		*value = 10 * *value + (uint64_t)(at[i] - '0');
	for (; i < length; i += 8)
		if ((load_le(at + i, 8) ^ EACH_BYTE('0')) << 8 * (8 - min_size(length - i, 8)) != 0)
			return NULL;
	return end;
}

static inline const uint8_t *
take_number(const uint8_t *at, unsigned spellings, uint64_t *value)
{
	size_t length = 0;

	if (at[0] == '0' && (at[1] == 'x' || at[1] == 'X'))
		return take_hex(at + 2, value);
	if (spellings & SPELL_BARE_HEX)
		return take_hex(at, value);
	for (; length < DECIMAL_MOST && is_digit(at[length]); length++)
		*value = 10 * *value + (uint64_t)(at[length] - '0');
	if (length == 0)
		return NULL;
	return at[length] == '.' && spellings & SPELL_POINT
	               ? take_fraction(at + length + 1, DECIMAL_MOST - length, value)
	               : at + length;
}

static inline bool
is_space(const uint8_t *at)
{
	return *at == ' ' || *at == '\n' || *at == '\t' || (*at == '\r' && at[1] == '\n');
}

void
scan_spelled(struct scan *scan, const uint8_t *text, size_t size, size_t most, bool commas,
             unsigned spellings)
{
	size_t count = 0, done = 0, line_ends = 0;

	size = min_size(size, UINT16_MAX);
	scan->ends[0] = 0;
	while (count < most && size - done >= REACH) {
		const uint8_t *at = text + done + (count > 0 && text[done] == ',');
		size_t in_gap = 0;
		uint64_t value = 0;

		for (const uint8_t *const last = at + GAP_MOST; at < last && is_space(at); at++)
			in_gap += *at == '\n';
		const bool quoted = *at == '"';

		at += quoted;
		at = take_number(at + (*at == '-' && spellings & SPELL_FRACTION), spellings,
		                 &value);
		if (!at || (quoted && *at++ != '"') || !(is_space(at) || (commas && *at == ',')))
			break;
		done = (size_t)(at - text);
		line_ends += in_gap;
		scan->values[count++] = value;
		scan->ends[count] = (uint16_t)done;
	}
	scan->count = count;
	scan->line_ends = line_ends;
}
