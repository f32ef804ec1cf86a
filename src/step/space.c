#include "step/space.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numeral.h"

/* In `a[i%4]` no number follows the last '%', so all of that is the lvalue. So is `lib::x`. */
const char *
state_parse(struct state *state, const char *text)
{
	size_t mark = strlen(text);
	struct numeral numeral;

	*state = (struct state){ .text = text, .length = mark };
	while (mark > 0 && text[mark - 1] != ':' && text[mark - 1] != '%')
		mark--;
	if (mark > 1 && text[mark - 1] == ':' && text[mark - 2] == ':')
		mark = 0;
	if (mark > 0 && numeral_parse(&numeral, text + mark)) {
		const bool bits = text[mark - 1] == ':';

		if (!numeral_is_natural(&numeral) || numeral.size == 0 ||
		    (bits && numeral.size > 128))
			return bits ? "must have 1 to 128 bits"
			            : "must have a modulus from 1 to 2^64-1";
		state->length = mark - 1;
		state->kind = bits ? STATE_BITS : STATE_MODULO;
		state->bits = bits ? (unsigned)numeral.size : 0;
		state->modulus = numeral.size;
	} else if (mark > 0 && !strpbrk(text + mark, ")]")) {
		return "must have a number after its ':' or '%'";
	}
	if (strspn(text, " \t") >= state->length || memchr(text, '\n', state->length))
		return "must name a variable, on one line";
	return NULL;
}

uint64_t
state_last(const struct state *state)
{
	if (state->kind == STATE_MODULO)
		return state->modulus - 1;
	return state->bits == 0 ? 0 : UINT64_MAX >> (state->bits < 64 ? 64 - state->bits : 0);
}

struct quote
state_range(const struct state *state)
{
	struct quote range;

	if (state->bits > 64)
		(void)snprintf(range.text, sizeof range.text, "%u bits", state->bits);
	else
		(void)snprintf(range.text, sizeof range.text, "0 to %" PRIu64, state_last(state));
	return range;
}

/* Counts of up to 2^64 do not fit, so each is kept less one: (a + 1)(b + 1) - 1 = ab + a + b. */
bool
space_extend(uint64_t *last, uint64_t digit_last)
{
	const uint64_t a = *last, b = digit_last;

	*last = a * b + a + b;
	return b <= UINT64_MAX - a && (a == 0 || b <= (UINT64_MAX - a - b) / a);
}

bool
space_last(const struct space *space, uint64_t *last)
{
	*last = 0;
	for (size_t i = 0; i < space->count; i++)
		if (space->states[i].bits > 64 ||
		    !space_extend(last, state_last(&space->states[i])))
			return false;
	return true;
}

const struct state *
space_difference(const struct space *space, uint64_t a, uint64_t b)
{
	const struct state *state = space->states;

	for (; state + 1 < space->states + space->count; state++) {
		const uint64_t size = state_last(state) + 1;

		if (size == 0 || a % size != b % size)
			break;
		a /= size;
		b /= size;
	}
	return state;
}

static size_t
word_length(const char *text)
{
	size_t length = 0;

	while (isalnum((uint8_t)text[length]) || text[length] == '_' || text[length] == '$' ||
	       (uint8_t)text[length] > 127)
		length++;
	return length;
}

size_t
state_name_length(const struct state *state)
{
	const size_t length = word_length(state->text);

	return length == state->length || strchr(".[", state->text[length]) ? length : 0;
}

bool
space_covers(const struct space *space, const char *expression)
{
	for (size_t length; *expression; expression += length) {
		length = word_length(expression) == 0;
		if (isdigit((uint8_t)*expression))
			length = word_length(expression);
		for (const struct state *s = space->states; s < space->states + space->count; s++)
			if (s->length > length && strncmp(expression, s->text, s->length) == 0 &&
			    word_length(expression + s->length) == 0)
				length = s->length;
		if (length == 0)
			return false;
	}
	return true;
}

uint64_t
space_point(const struct space *space, size_t index, uint64_t digit)
{
	while (index-- > 0)
		digit *= state_last(&space->states[index]) + 1;
	return digit;
}
