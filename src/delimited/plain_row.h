/* A fast way through rows with no quote, no control character and no blank around a cell. */
#ifndef DELIMITED_PLAIN_ROW_H
#define DELIMITED_PLAIN_ROW_H

#include "delimited/rows.h"
#include "text/names.h"

#if HAVE_X86_VECTORS
#include <emmintrin.h>
#endif

static inline bool
plain_rows_possible(const struct dialect *dialect)
{
	return is_among(dialect->separator[0], "\t,;| ") && !dialect->separator[1] &&
	       !dialect_is_punctuated(dialect);
}

/* No comment, rule or count of rows starts with a letter, a digit or a slash. */
static inline bool
starts_plain_row(uint8_t byte)
{
	return (unsigned)(byte - '/') <= '9' - '/' || (unsigned)((byte | 0x20) - 'a') < 26;
}

/* The index of the first of 16 bytes that is a control character, `one` or `other`; or else 16. */
static inline size_t
find_stop(const char *text, char one, char other)
{
#if HAVE_X86_VECTORS
	const __m128i bytes = _mm_loadu_si128((const void *)text);
	const __m128i controls = _mm_cmpeq_epi8(_mm_min_epu8(bytes, _mm_set1_epi8(31)), bytes) |
	                         _mm_cmpeq_epi8(bytes, _mm_set1_epi8(127));

	return lowest_one((unsigned)_mm_movemask_epi8(controls |
	                                              _mm_cmpeq_epi8(bytes, _mm_set1_epi8(one)) |
	                                              _mm_cmpeq_epi8(bytes, _mm_set1_epi8(other))) |
	                  1U << 16);
#else
	for (size_t at = 0; at < 16; at += 8) {
		const uint64_t word = word_at(text + at), ones = word ^ EACH_BYTE((uint8_t)one),
			       others = word ^ EACH_BYTE((uint8_t)other);
		const uint64_t zeros =
			((ones - EACH_BYTE(1)) & ~ones) | ((others - EACH_BYTE(1)) & ~others);
		const uint64_t found = controls_in(word) | (zeros & EACH_BYTE(0x80));

		if (found)
			return at + lowest_one(found) / 8;
	}
	return 16;
#endif
}

/* The offset of the first such byte from `at` on, or at least `most`. */
static inline size_t
find_plain_end(const char *text, size_t at, size_t most, char one, char other)
{
	for (; at < most; at += 16) {
		const size_t stop = find_stop(text + at, one, other);

		if (stop < 16)
			return at + stop;
	}
	return at;
}

/*
 * Splits the row that starts at `text`, if it is at hand, is plain, and has `count` cells, for
 * which there is room. Any of those that is not empty is then a sound name.
 */
static inline bool
plain_row_split(struct rows *rows, const char *text, size_t count)
{
	const size_t most = min_size((size_t)((const char *)rows->in->end - text), NAME_MOST);
	const char separator = rows->dialect.separator[0];
	size_t at = 0, width = 0;

	for (size_t i = 0; i < count; i++) {
		const size_t stop = find_plain_end(text, at, most, separator, separator);

		if (stop >= most || (i + 1 < count ? text[stop] != separator
		                                   : text[stop] != '\n' && text[stop] != '\r'))
			return false;
		if (stop > at ? (int8_t)text[at] <= '"' || (int8_t)text[stop - 1] <= ' '
		              : separator == ' ')
			return false;
		rows->cells[i] = (struct cell){ (uint32_t)at, (uint32_t)stop, (uint32_t)at,
			                        (uint32_t)(stop - at), false };
		width = stop > at ? i + 1 : width;
		at = stop + 1;
	}
	rows->in->at = (const uint8_t *)text;
	rows->size = at - 1;
	rows->count = count;
	rows->width = width;
	return true;
}

/* Does the work of rows_next_line() and rows_split(), if the next line is such a row. */
static inline bool
plain_row_next(struct rows *rows, size_t count)
{
	const char *const end = (const char *)rows->in->at + rows->size;
	const char *const text = end + 1 + (*end == '\r');

	if ((const char *)rows->in->end - end < 3 || text[-1] != '\n' ||
	    !starts_plain_row((uint8_t)*text) || !plain_row_split(rows, text, count))
		return false;
	rows->line = ++rows->last_line;
	return true;
}

#endif
