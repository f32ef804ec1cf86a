#include "text/literal.h"

#include "base/machine.h"
#include "base/numeral.h"

static const char not_a_number[] = "is not a number";
static const char too_large[] = "is too large; numbers must be below 2^64";

/* Past this a power of ten overflows or leaves a fraction, however long the digits before it. */
enum { SCALE_MOST = 100000 };

static size_t
count_digits(const char *text, unsigned radix)
{
	size_t length = 0;

	while (digit_value(text[length]) < radix)
		length++;
	return length;
}

static bool
ends_here(const char *text, unsigned spellings)
{
	return text[spellings & SPELL_CODE ? strspn(text, "uUlL") : 0] == '\0';
}

static const char *
hex_value(const char *text, unsigned spellings, uint64_t *value)
{
	const size_t length = count_digits(text, 16);

	if (length == 0 || !ends_here(text + length, spellings))
		return not_a_number;
	for (size_t i = 0; i < length; i++)
		if (!append_digit(value, 16, digit_value(text[i])))
			return too_large;
	return NULL;
}

/* Reads an optional e+NN, and returns what follows it. */
static const char *
take_scale(const char *text, long *scale)
{
	*scale = 0;
	if (*text != 'e' && *text != 'E')
		return text;
	const char *digit = text + 1 + (text[1] == '+' || text[1] == '-');

	if (count_digits(digit, 10) == 0)
		return text;
	for (; is_digit(*digit); digit++)
		*scale = *scale < SCALE_MOST ? *scale * 10 + (*digit - '0') : SCALE_MOST;
	*scale = text[1] == '-' ? -*scale : *scale;
	return digit;
}

/* The value is the first `whole` digits, with zeros added if need be. The rest must be 0. */
static const char *
scaled_value(const char *digit, const char *end, long whole, uint64_t *value)
{
	for (; digit < end; digit++) {
		if (*digit == '.')
			continue;
		if (whole-- <= 0 && *digit != '0')
			return "is not a whole number";
		if (whole >= 0 && !append_digit(value, 10, digit_value(*digit)))
			return too_large;
	}
	for (; whole > 0 && *value > 0; whole--)
		if (!append_digit(value, 10, 0))
			return too_large;
	return NULL;
}

static const char *
decimal_value(const char *text, unsigned spellings, uint64_t *value)
{
	const size_t whole = count_digits(text, 10);
	const bool point = text[whole] == '.';
	const char *const end =
		point ? text + whole + 1 + count_digits(text + whole + 1, 10) : text + whole;
	long scale;

	if (end - text == point || !ends_here(take_scale(end, &scale), spellings))
		return not_a_number;
	if (spellings & SPELL_FRACTION)
		return NULL;
	if (point && !(spellings & SPELL_POINT))
		return LITERAL_ROUNDED;
	return scaled_value(text, end, (long)whole + scale, value);
}

const char *
literal_value(const char *text, unsigned spellings, uint64_t *value)
{
	const bool negative = text[0] == '-';
	const char *flaw;

	text += negative || text[0] == '+';
	*value = 0;
	if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X'))
		flaw = hex_value(text + 2, spellings, value);
	else if (spellings & SPELL_BARE_HEX)
		flaw = hex_value(text, spellings, value);
	else
		flaw = decimal_value(text, spellings, value);
	return negative && flaw != not_a_number && !(spellings & SPELL_NEGATIVE) ? "is negative"
	                                                                         : flaw;
}

long
literal_places(const char *text)
{
	const char *const digits = text + strspn(text, "+-");
	const char *const point = digits + count_digits(digits, 10);
	const size_t decimals = *point == '.' ? count_digits(point + 1, 10) : 0;
	long scale;

	(void)take_scale(point + (*point == '.') + decimals, &scale);
	return (long)decimals - scale;
}

bool
literal_may_be_rounded(const char *text, uint64_t value)
{
	size_t plain_length = 1;

	if (!strchr(text, '.') || literal_places(text) >= 0 || value == 0)
		return false;
	while ((value /= 10) > 0)
		plain_length++;
	return plain_length <= strlen(text);
}

const char *
literal_span_value(struct span span, unsigned spellings, uint64_t *value)
{
	char text[64] = "";

	if (span.size < sizeof text && !memchr(span.at, '\0', span.size))
		memcpy(text, span.at, span.size);
	const char *const flaw = literal_value(text, spellings, value);

	return !flaw && literal_may_be_rounded(text, *value) ? LITERAL_ROUNDED : flaw;
}

bool
literal_is_scalar_type(const char *word)
{
	return word[0] == 'n' &&
	       (strncmp(word, "np.int", 6) == 0 || strncmp(word, "np.uint", 7) == 0 ||
	        strncmp(word, "np.float", 8) == 0);
}

bool
literal_starts_with_cast(const char *text)
{
	static const char *const types[] = { "(byte", "(char", "(short", "(int", "(long", "(u" };
	const char *const end =
		text + 1 + strspn(text + 1, "abcdefghijklmnopqrstuvwxyz0123456789_ ");
	bool typed = false;

	for (size_t i = 0; i < COUNT_OF(types); i++)
		typed |= strncmp(text, types[i], strlen(types[i])) == 0;
	return typed && *end == ')' && strspn(end + 1 + strspn(end + 1, " "), "-0123456789") > 0;
}
