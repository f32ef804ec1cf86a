#include "delimited/rows.h"

#include "base/memory.h"

void
rows_free(struct rows *rows)
{
	memory_free(rows->line.text);
	memory_free(rows->cells);
}

/* A line's end is consumed only when the next line is wanted, so a query is answered at once. */
static bool
read_line(struct rows *rows)
{
	rows->line.size = 0;
	if (rows->line.number > 0 && !line_take_end(rows->decoder))
		return false;
	return line_read(&rows->line, rows->decoder);
}

bool
rows_skip_to(struct rows *rows, uint64_t number)
{
	while (rows->decoder->line + (rows->line.number > 0) < number)
		if (!read_line(rows))
			return false;
	return true;
}

bool
rows_is_plain_comment(struct span line)
{
	return line.at[0] == '#' && (line.size == 1 || is_among(line.at[1], BLANKS "#"));
}

/*
 * A comment starts with '# ' or '##'. Above the first row, Excel's `sep=;` is a comment too, and so
 * is any line that starts with '#', unless it is like `#12,#7`.
 */
static bool
is_comment(const struct rows *rows, struct span line)
{
	const struct span rest = span_after(line, 1);

	if (line.at[0] != '#')
		return !rows->started && line.size == 5 &&
		       span_starts_any_case(line, span_of("sep="));
	if (rows_is_plain_comment(line))
		return true;
	return !rows->started && !rows->dialect.hash_rows &&
	       (span_count(rest, DIGITS) == 0 || !span_holds(rest, "#"));
}

bool
rows_next_line(struct rows *rows)
{
	do {
		if (!read_line(rows))
			return false;
		rows->whole = span_trim((struct span){ rows->line.text, rows->line.size });
	} while (rows->whole.size == 0 ||
	         (!rows->dialect.no_comments && is_comment(rows, rows->whole)));
	return true;
}

/* The characters that draw boxes are U+2500 to U+257F. */
static bool
is_rule(struct span line)
{
	struct span rest = line;

	while (rest.size >= 3 && rest.at[0] == '\xe2' && is_among(rest.at[1], "\x94\x95"))
		rest = span_after(rest, 3);
	return span_count(rest, BLANKS "-=+|:,;") == rest.size &&
	       (rest.size < line.size || span_holds(line, "--") || span_holds(line, "=="));
}

/* A rule, the fence of a block of Markdown, or the `(3 rows)` that ends a database's output. */
static bool
is_decoration(struct span line)
{
	const struct span rest = span_after(line, 1);

	switch (line.at[0]) {
	case '(':
		line = span_after(rest, span_count(rest, DIGITS));
		return span_equals(line, span_of(" rows)")) || span_equals(line, span_of(" row)"));
	case '`':
		return span_starts_any_case(rest, span_of("``"));
	case '-':
	case '=':
	case '+':
	case '|':
	case ':':
	case '\xe2':
		return is_rule(line);
	default:
		return false;
	}
}

bool
rows_next_data(struct rows *rows)
{
	while (rows_next_line(rows))
		if (!is_decoration(rows->whole))
			return rows->started = true;
	return false;
}

struct span
rows_drop_end(struct span line, char end)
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
rows_find_closer(struct span line, char closer)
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
	struct span line = rows->whole;

	if (dialect->separator[0] == '\t' && !dialect->start)
		line = (struct span){ rows->line.text,
			              dialect->end ? (size_t)(line.at - rows->line.text) + line.size
			                           : rows->line.size };
	if (dialect->end)
		line = rows_drop_end(line, dialect->end);
	*inner = line;
	if (!dialect->start || !span_starts_any_case(line, span_of(dialect->start)))
		return true;
	if (dialect->closer)
		inner->size = rows_find_closer(line, dialect->closer);
	struct span after = span_after(line, inner->size + (inner->size < line.size));

	*inner = span_after(*inner, strlen(dialect->start));
	after = span_after(after, span_count(after, BLANKS ",;"));
	return !span_starts_any_case(after, span_of(dialect->start)) ||
	       fail_at(rows_report(rows), rows->line.number,
	               "%s follows the row's closing bracket; give each row a line of its own",
	               span_quote(after).text);
}

static void
add_cell(struct rows *rows, struct span text)
{
	text = span_trim(text);
	if (rows->dialect.filler[0] && span_equals(text, span_of(rows->dialect.filler)))
		return;
	memory_extend(&rows->cells, rows->count + 1);
	rows->cells[rows->count++] =
		(struct cell){ (uint32_t)(text.at - rows->line.text), (uint32_t)text.size };
	if (text.size > 0)
		rows->width = rows->count;
}

/* Joins the next line to the row, since a quote is open at the end of this one. */
static bool
join_next_line(struct rows *rows)
{
	struct line *const line = &rows->line;

	if (!line_take_end(rows->decoder))
		return fail_at(rows_report(rows), line->number,
		               "a quote in this row is never closed");
	line->text[line->size++] = '\n';
	return line_read(line, rows->decoder);
}

/* Adds the cell in quotes that starts *rest, and moves past it. "" becomes " where it lies. */
static bool
add_quoted(struct rows *rows, struct span *rest)
{
	const size_t first = (size_t)(rest->at - rows->line.text) + 1;
	size_t from = first, to = first, end = first - 1 + rest->size;

	for (;; rows->line.text[to++] = rows->line.text[from++]) {
		if (from == end && !join_next_line(rows))
			return false;
		end = from == end ? rows->line.size : end;
		if (rows->line.text[from] == '"' && (++from == end || rows->line.text[from] != '"'))
			break;
	}
	*rest = span_trim((struct span){ rows->line.text + from, end - from });
	if (rest->size > 0 && rest->at[0] != rows->dialect.separator[0])
		return fail_at(rows_report(rows), rows->line.number,
		               "%s follows a closing quote; is a quote unclosed, or not doubled?",
		               span_quote(*rest).text);
	add_cell(rows, (struct span){ rows->line.text + first, to - first });
	return true;
}

static size_t
find_blank(struct span text)
{
	return span_find((struct span){ text.at, span_find(text, " ") }, "\t");
}

bool
rows_split(struct rows *rows)
{
	const char *const separator = rows->dialect.separator;
	const bool single = !separator[1], blanks = single && separator[0] == ' ';
	const bool quotes = single && (separator[0] == ',' || separator[0] == ';');
	struct span rest;

	rows->count = rows->width = 0;
	if (!find_inner_part(rows, &rest))
		return false;
	do {
		if (blanks || quotes)
			rest = span_trim(rest);
		const bool quoted = quotes && rest.size > 0 && rest.at[0] == '"';
		const size_t size = quoted   ? 0
		                    : blanks ? find_blank(rest)
		                             : span_find(rest, separator);

		if (!quoted)
			add_cell(rows, (struct span){ rest.at, size });
		else if (!add_quoted(rows, &rest))
			return false;
		if (size == rest.size)
			break;
		rest = span_after(rest, size + (single ? 1 : strlen(separator)));
	} while (quotes || rows->width < rows->most);
	return true;
}

bool
rows_next(struct rows *rows)
{
	while (rows_next_data(rows) && rows_split(rows))
		if (rows->width > 0)
			return true;
	return false;
}
