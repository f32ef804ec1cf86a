#include "delimited/plain_row.h"

#include "base/machine.h"

bool
plain_rows_possible(const struct rows *rows)
{
	const struct dialect *const dialect = &rows->dialect;

	return rows->decoder->encoding == UTF8 && is_among(dialect->separator[0], "\t,;| ") &&
	       !dialect->separator[1] && !dialect->start && !dialect->end && !dialect->filler[0];
}

/* A bit for the first of eight bytes that is the separator or is up to CR, and perhaps later ones.
 */
static inline uint64_t
stops_in(const uint8_t *bytes, uint8_t separator)
{
	const uint64_t word = load_le(bytes, 8);

	return low_bits_of_bytes(
		(first_byte_of(word, separator) | ((word - EACH_BYTE('\r' + 1)) & ~word)) >> 7);
}

/* Up to the first stop, or past `end`. One turn takes any id, so the loop is easy to predict. */
static inline struct span
cut_cell(const uint8_t *start, const uint8_t *end, uint8_t separator)
{
	const uint8_t *at = start;

	for (uint64_t stops = 0; !stops && at < end; at += lowest_one(stops | 1 << 16))
		stops = stops_in(at, separator) | stops_in(at + 8, separator) << 8;
	return (struct span){ (const char *)start, (size_t)(at - start) };
}

/* No quote, comment, rule or blank starts with a letter, a digit or a slash. */
static inline bool
is_plain(struct span cell)
{
	const unsigned first = (uint8_t)cell.at[0];

	return (first - '/' <= '9' - '/' || (first | 0x20) - 'a' < 26) &&
	       (int8_t)cell.at[cell.size - 1] > ' ';
}

bool
plain_row_next(struct rows *rows, struct span *first, struct span *second)
{
	struct input *const in = rows->decoder->in;
	const uint8_t separator = (uint8_t)rows->dialect.separator[0];

	if (!rows->started || in->end - in->at < 3 || in->at[in->at[0] == '\r'] != '\n')
		return false;
	const uint8_t *at = in->at + 1 + (in->at[0] == '\r');

	*first = cut_cell(at, in->end, separator);
	at += first->size;
	if (at >= in->end || *at != separator || !is_plain(*first))
		return false;
	*second = cut_cell(++at, in->end, separator);
	at += second->size;
	if (at >= in->end || (*at != '\n' && *at != '\r') || !is_plain(*second))
		return false;
	in->at = at;
	rows->line.number = ++rows->decoder->line;
	rows->count = rows->width = 2;
	return true;
}
