/* A piece of a text that is held elsewhere: a line, a cell or a name. */
#ifndef TEXT_SPAN_H
#define TEXT_SPAN_H

#include <string.h>

#include "base/report.h"

#define BLANKS " \t"
#define DIGITS "0123456789"

struct span {
	const char *at;
	size_t size;
};

static inline struct span
span_of(const char *text)
{
	return (struct span){ text, strlen(text) };
}

/* What is left after the first count <= size bytes. */
static inline struct span
span_after(struct span span, size_t count)
{
	return (struct span){ span.at + count, span.size - count };
}

static inline bool
span_equals(struct span a, struct span b)
{
	return a.size == b.size && memcmp(a.at, b.at, a.size) == 0;
}

static inline struct quote
span_quote(struct span span)
{
	return quote(span.at, span.size);
}

/* Whether `byte` is one of those of `set`. NUL never is. */
static inline bool
is_among(char byte, const char *set)
{
	return byte && strchr(set, byte);
}

/* Whether it starts with a text, in any case of ASCII's letters. */
bool span_starts_any_case(struct span span, struct span start);

/* Whether it holds a text anywhere, likewise. */
bool span_holds_any_case(struct span span, struct span text);

/* What span_find() calls for a text of several bytes. */
size_t span_find_text(struct span span, const char *text);

/* The offset of the first copy of a text that is not empty, or else the span's size. */
static inline size_t
span_find(struct span span, const char *text)
{
	if (text[1])
		return span_find_text(span, text);
	const char *const found = memchr(span.at, *text, span.size);

	return found ? (size_t)(found - span.at) : span.size;
}

static inline bool
span_holds(struct span span, const char *text)
{
	return span_find(span, text) < span.size;
}

/* How many of its first bytes are in `set`. */
size_t span_count(struct span span, const char *set);

/* Drops the first character of a span that is not empty, and returns it as decoder.h would. */
int32_t span_take_character(struct span *span);

/* What span_trim() calls if there may be something to drop. */
struct span span_trim_slowly(struct span span);

/* Drops the blanks at both ends: all that decoder.h takes for a space, but for Latin-1's. */
static inline struct span
span_trim(struct span span)
{
	return span.size > 0 && (int8_t)span.at[0] > ' ' && (int8_t)span.at[span.size - 1] > ' '
	               ? span
	               : span_trim_slowly(span);
}

#endif
