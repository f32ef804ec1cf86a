#include "delimited/plain_row.h"

bool
plain_rows_possible(const struct rows *rows)
{
	const struct dialect *const dialect = &rows->dialect;

	return is_among(dialect->separator[0], "\t,;| ") && !dialect->separator[1] &&
	       !dialect->start && !dialect->end && !dialect->filler[0];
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
	const char separator = rows->dialect.separator[0];

	if (!rows->started || in->end - in->at < 3 || in->at[in->at[0] == '\r'] != '\n')
		return false;
	const char *const start = (const char *)in->at + 1 + (in->at[0] == '\r');
	const char *const feed = memchr(start, '\n', (size_t)((const char *)in->end - start));
	const size_t size = feed && feed > start ? (size_t)(feed - start) - (feed[-1] == '\r') : 0;
	const char *const middle = memchr(start, separator, size);

	if (!middle)
		return false;
	*first = (struct span){ start, (size_t)(middle - start) };
	*second = (struct span){ middle + 1, size - first->size - 1 };
	if (!is_plain(*first) || !is_plain(*second) ||
	    memchr(second->at, separator, second->size) || memchr(start, '\r', size) ||
	    (separator == ' ' && memchr(start, '\t', size)))
		return false;
	in->at = (const uint8_t *)start + size;
	rows->line.number = ++rows->decoder->line;
	rows->count = rows->width = 2;
	return true;
}
