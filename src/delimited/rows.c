/* A row is split where it lies in the input. Reading more may move it, so places are offsets. */
#include "delimited/rows.h"

#include "base/machine.h"
#include "base/memory.h"
#include "text/names.h"

/* What lies past the end of the input. */
enum { NO_BYTE = -1 };

void
rows_free(struct rows *rows)
{
	memory_free(rows->cells);
	memory_free(rows->unescaped);
}

/* A long row doubles the bytes at hand, so that they are not moved again and again. */
static inline int
byte_at(struct input *in, size_t offset)
{
	if (offset >= (size_t)(in->end - in->at) &&
	    input_refill(in, offset < INPUT_SIZE ? offset + 1 : 2 * offset) <= offset)
		return NO_BYTE;
	return in->at[offset];
}

/* It looks a little way at a time, since a file may have none of one of the two bytes. */
static inline size_t
find_line_end(struct input *in, size_t at)
{
	enum { WAY = 512 };

	while (at <= ROW_MOST && byte_at(in, at) != NO_BYTE) {
		const size_t size = min_size((size_t)(in->end - in->at) - at, WAY);
		const uint8_t *const feed = memchr(in->at + at, '\n', size);
		const uint8_t *const back =
			memchr(in->at + at, '\r', feed ? (size_t)(feed - in->at) - at : size);

		if (feed || back)
			return (size_t)((back ? back : feed) - in->at);
		at += size;
	}
	return at;
}

/* The bytes of the line end at an offset. CR CR LF is one, as it is for decoder.c. */
static inline size_t
line_end_size(struct input *in, size_t at)
{
	if (byte_at(in, at) != '\r')
		return byte_at(in, at) == '\n';
	const size_t feed = 1 + (byte_at(in, at + 1) == '\r');

	return byte_at(in, at + feed) == '\n' ? feed + 1 : 1;
}

static bool
check_size(const struct rows *rows)
{
	return rows->size < ROW_MOST ||
	       fail_at(rows->in->report, rows->line, "the row is longer than the limit of 64 MiB");
}

/* A line's end is consumed only when the next line is wanted, so a query is answered at once. */
bool
rows_next_line(struct rows *rows)
{
	struct input *const in = rows->in;

	do {
		const size_t end = rows->last_line > 0 ? line_end_size(in, rows->size) : 0;

		if (rows->echo)
			output_bytes(rows->echo, in->at, rows->size + end);
		in->at += rows->size + end;
		rows->size = 0;
		if (byte_at(in, 0) == NO_BYTE)
			return false;
		rows->line = ++rows->last_line;
		rows->size = find_line_end(in, 0);
	} while (rows_line(rows).size == 0);
	return check_size(rows);
}

bool
is_plain_comment(struct span line)
{
	return line.at[0] == '#' && (line.size == 1 || is_among(line.at[1], BLANKS "#"));
}

/* The characters that draw boxes are U+2500 to U+257F. Between borders, `|-|-|` is a rule too. */
static bool
is_rule(struct span line, bool bordered)
{
	struct span rest = line;

	while (rest.size >= 3 && rest.at[0] == '\xe2' && is_among(rest.at[1], "\x94\x95"))
		rest = span_after(rest, 3);
	return span_count(rest, BLANKS "-=+|:,;") == rest.size &&
	       (rest.size < line.size || span_holds(line, "--") || span_holds(line, "==") ||
	        (bordered && (span_holds(line, "-|") || span_holds(line, "-:"))));
}

/* Whether it is a database's count, such as `3 rows)`. One of fewer `shown` tells of lost rows. */
static bool
counts_rows(struct span text, const char *separator)
{
	const size_t digits = span_count(text, DIGITS);

	return digits > 0 && span_starts_any_case(span_after(text, digits), span_of(" row")) &&
	       !span_holds(text, "shown") &&
	       span_find(text, separator) + strlen(separator) >= text.size;
}

bool
rows_at_frame(const struct rows *rows)
{
	const struct dialect *const dialect = &rows->dialect;
	const struct span line = rows_line(rows);

	if (dialect_has_borders(dialect))
		return !span_starts_any_case(line, span_of(dialect->start)) ||
		       is_rule(line, true) ||
		       counts_rows(span_trim(span_after(line, strlen(dialect->start))),
		                   dialect->start);
	if (line.at[0] == '(')
		return line.at[line.size - 1] == ')' && counts_rows(span_after(line, 1), ",");
	if (line.at[0] == '`')
		return span_starts_any_case(line, span_of("```")) &&
		       !(dialect->separator && span_holds(line, dialect->separator));
	return ((uint8_t)line.at[0] < '/' || line.at[0] == ':' || line.at[0] == '=' ||
	        (uint8_t)line.at[0] > 'z') &&
	       is_rule(line, false);
}

struct span
line_drop_end(struct span line, char end)
{
	if (!end || line.size == 0 || line.at[line.size - 1] == end)
		return (struct span){ line.at, line.size - (end && line.size > 0) };
	const size_t at = span_find(line, (const char[]){ end, '\0' });
	const struct span rest = span_trim(span_after(line, at + (at < line.size)));

	return span_count(rest, "#") > 0 || span_count(rest, "/") == 2
	               ? (struct span){ line.at, at }
	               : line;
}

size_t
line_find_closer(struct span line, char closer)
{
	size_t depth = 0;
	bool quoted = false;

	for (size_t at = 0; at < line.size; at++) {
		quoted ^= line.at[at] == '"';
		depth += !quoted && line.at[at] == line.at[0];
		if (!quoted && line.at[at] == closer && --depth == 0)
			return at;
	}
	return span_find(line, (const char[]){ closer, '\0' });
}

/* Finds the line less the punctuation around it. A tab at either end may mean an empty cell. */
static bool
find_inner_part(const struct rows *rows, struct span *inner)
{
	const struct dialect *const dialect = &rows->dialect;
	const char *const text = (const char *)rows->in->at;
	struct span line = rows_line(rows);

	if (dialect->separator[0] == '\t' && !dialect->start)
		line = (struct span){ text, dialect->end ? (size_t)(line.at - text) + line.size
			                                 : rows->size };
	if (dialect->end)
		line = line_drop_end(line, dialect->end);
	if (dialect_has_borders(dialect) && line.size > strlen(dialect->start) &&
	    span_holds(span_after(line, line.size - strlen(dialect->start)), dialect->start))
		line.size -= strlen(dialect->start);
	*inner = line;
	if (!dialect->start || !span_starts_any_case(line, span_of(dialect->start)))
		return true;
	if (dialect->closer)
		inner->size = line_find_closer(line, dialect->closer);
	struct span after = span_after(line, inner->size + (inner->size < line.size));

	*inner = span_after(*inner, strlen(dialect->start));
	after = span_after(after, span_count(after, BLANKS ",;"));
	return !span_starts_any_case(after, span_of(dialect->start)) ||
	       fail_at(rows->in->report, rows->line,
	               "%s follows the row's closing bracket; give each row a line of its own",
	               span_quote(after).text);
}

static inline struct span
part_of(const struct rows *rows, size_t begin, size_t end)
{
	return (struct span){ (const char *)rows->in->at + begin, end - begin };
}

static inline size_t
offset_of(const struct rows *rows, struct span part)
{
	return (size_t)((const uint8_t *)part.at - rows->in->at);
}

/* Where the cell that starts at `at` ends, if it is not in quotes. */
static inline size_t
find_separator(const struct rows *rows, size_t at, size_t end)
{
	const char *const separator = rows->dialect.separator;
	size_t found = at + span_find(part_of(rows, at, end), separator);

	if (separator[0] == ' ' && !separator[1])
		return at + span_find(part_of(rows, at, found), "\t");
	while (rows->dialect.start && found < end && found > at && rows->in->at[found] == '|' &&
	       rows->in->at[found - 1] == '\\')
		found += 1 + span_find(part_of(rows, found + 1, end), separator);
	return found;
}

/* Only a row with no punctuation around it may, and not a plain comment. */
static bool
may_span_lines(const struct rows *rows)
{
	return !rows->dialect.start && !rows->dialect.end &&
	       !is_plain_comment(part_of(rows, 0, rows->size));
}

/* The offset of the next quote that is not part of an `escape`, which is two bytes; or 0. */
static size_t
find_partner(const struct rows *rows, size_t at, size_t end, const char *escape)
{
	struct input *const in = rows->in;
	const size_t most = may_span_lines(rows) ? ROW_MOST : end;

	for (at++; at < most && byte_at(in, at) != NO_BYTE; at++) {
		if (in->at[at] == (uint8_t)escape[0] && byte_at(in, at + 1) == (uint8_t)escape[1])
			at++;
		else if (in->at[at] == '"')
			return at;
	}
	return 0;
}

/* Offsets in a row: of a cell's text, of the cell's end, and of the end of the row's cells. */
struct bounds {
	size_t text, text_end, stop, end;
};

/*
 * If the cell is in quotes, narrows its text to what they hold, adds any further lines to the row,
 * and returns how a quote is written inside: doubled, or if that does not fit, after a backslash.
 */
static const char *
take_quotes(struct rows *rows, struct bounds *cell)
{
	static const char *const escapes[] = { "\"\"", "\\\"" };
	const size_t opening =
		offset_of(rows, span_trim(part_of(rows, cell->text, cell->text_end)));

	if (opening >= cell->text_end || rows->in->at[opening] != '"' || rows->dialect.no_quotes)
		return NULL;
	for (size_t i = 0; i < COUNT_OF(escapes); i++) {
		const size_t partner = find_partner(rows, opening, cell->end, escapes[i]);
		const size_t end =
			partner < cell->end ? cell->end : find_line_end(rows->in, partner);
		const size_t stop = find_separator(rows, partner + 1, end);

		if (partner > 0 && span_trim(part_of(rows, partner + 1, stop)).size == 0) {
			for (; rows->size < end; rows->last_line++)
				rows->size = find_line_end(
					rows->in, rows->size + line_end_size(rows->in, rows->size));
			*cell = (struct bounds){ opening + 1, partner, stop, end };
			return escapes[i];
		}
		if (partner == 0 || rows->in->at[partner - 1] != '\\') {
			rows->unclosed |= (partner == 0 || partner >= cell->end) &&
			                  may_span_lines(rows) && rows->in->at[0] != '#';
			break;
		}
	}
	return NULL;
}

/* Copies a cell's text with each `escape`, which is two bytes, replaced by its second. */
static void
unescape(struct rows *rows, struct cell *cell, const char *escape)
{
	const struct span text = part_of(rows, cell->offset, cell->offset + cell->size);

	if (!span_holds(text, escape))
		return;
	memory_extend(&rows->unescaped, rows->unescaped_size + text.size + NAMES_SLACK);
	*cell = (struct cell){ cell->begin, cell->end, (uint32_t)rows->unescaped_size, 0, true };
	for (size_t i = 0; i < text.size; i++) {
		i += i + 1 < text.size && memcmp(text.at + i, escape, 2) == 0;
		rows->unescaped[cell->offset + cell->size++] = text.at[i];
	}
	rows->unescaped_size += cell->size;
}

/* Adds the cell that starts at `begin`, and returns where it ends. It may move *end. */
static inline size_t
add_cell(struct rows *rows, size_t begin, size_t *end)
{
	const size_t stop = find_separator(rows, begin, *end);
	struct bounds bounds = { begin, stop, stop, *end };
	const char *const escape =
		(int8_t)rows->in->at[begin] <= '"' ? take_quotes(rows, &bounds) : NULL;
	const struct span text = span_trim(part_of(rows, bounds.text, bounds.text_end));

	*end = bounds.end;
	if (rows->dialect.filler[0] && !escape && span_equals(text, span_of(rows->dialect.filler)))
		return stop;
	memory_extend(&rows->cells, rows->count + 1);
	struct cell *const cell = &rows->cells[rows->count++];

	*cell = (struct cell){ (uint32_t)begin, (uint32_t)bounds.stop,
		               (uint32_t)offset_of(rows, text), (uint32_t)text.size, false };
	if (escape || dialect_has_borders(&rows->dialect))
		unescape(rows, cell, escape ? escape : "\\|");
	if (text.size > 0)
		rows->width = rows->count;
	return bounds.stop;
}

bool
rows_split(struct rows *rows)
{
	const char *const separator = rows->dialect.separator;
	const size_t gap = separator[1] ? strlen(separator) : 1;
	const bool blanks = gap == 1 && separator[0] == ' ';
	struct span inner = blanks ? rows_line(rows) : part_of(rows, 0, rows->size);

	rows->unclosed = false;
	rows->count = rows->width = rows->unescaped_size = 0;
	if ((rows->dialect.start || rows->dialect.end) && !find_inner_part(rows, &inner))
		return false;
	size_t at = offset_of(rows, inner), end = at + inner.size;

	do {
		if (blanks)
			at += span_count(part_of(rows, at, end), BLANKS);
		at = add_cell(rows, at, &end) + gap;
	} while (at <= end);
	/* CSV has no such cell, so the file was cut or a quote was lost. Other dialects often have.
	 */
	if (rows->unclosed && gap == 1 && is_among(*separator, ",;"))
		return fail_at(rows->in->report, rows->line, "a quote in this row is never closed");
	return check_size(rows);
}
