#include "delimited/dialect.h"

#include "base/machine.h"

/* In order of preference. Those from the comma to the bar are often inside cells too. */
static const char *const separators[] = { "\t", ",", ";", "|", "│", " " };

enum { COMMA = 1, BAR = 3, BLANK = 5, NO_SEPARATOR = COUNT_OF(separators) };

/* How well a separator fits. A row of one word fits any, and is not counted. */
struct fit {
	size_t parted, unparted;
	bool parts_first;
};

/* A bracket counts only if it encloses the row: `(a),(b)` is two names. */
static bool
starts_rows(struct sample *sample, const char *start, char closer)
{
	size_t count = 0;

	for (sample_start(sample); sample_next_line(sample);) {
		const struct span line = sample->rows.whole;

		if (!span_starts_any_case(line, span_of(start)))
			continue;
		const struct span last =
			span_after(line, closer ? rows_find_closer(line, closer) : 0);

		count +=
			!closer || last.size == 1 || (last.size == 2 && is_among(last.at[1], ",;"));
	}
	return 2 * count > sample->count;
}

/*
 * Whether a character ends the rows, as ';' does in `a b;`. It does not if some row holds it and
 * ends otherwise: then it is the separator, and `a;` is a root. Nor does it in `a;b; a;`, where it
 * ends every name, and so belongs to them.
 */
static bool
ends_rows(struct sample *sample, char end)
{
	size_t count = 0;

	for (sample_start(sample); sample_next_line(sample);) {
		const struct span line = sample->rows.whole, rest = rows_drop_end(line, end);

		if (rest.size == line.size && span_holds(line, (const char[]){ end, '\0' }))
			return false;
		count += rest.size + 1 == line.size &&
		         !span_holds(rest, (const char[]){ end, '\t', '\0' }) &&
		         !span_holds(rest, (const char[]){ end, ' ', '\0' });
	}
	return 2 * count >= sample->count;
}

/* A comma ends rows only if the user says that it is not the separator: `Bo Chan,` is a root. */
static void
find_edges(struct sample *sample)
{
	static const struct dialect starts[] = {
		{ .start = "|" },
		{ .start = "│" },
		{ .start = "(", .closer = ')' },
		{ .start = "[", .closer = ']' },
	};
	struct dialect *const dialect = &sample->dialect;

	for (size_t i = 0; i < COUNT_OF(starts) && !dialect->start; i++) {
		if (starts_rows(sample, starts[i].start, starts[i].closer)) {
			dialect->start = starts[i].start;
			dialect->closer = starts[i].closer;
		}
	}
	for (const char *end = dialect->separator ? ";|," : ";|"; *end && !dialect->end; end++)
		if (ends_rows(sample, *end))
			dialect->end = *end;
}

static bool
is_one_word(struct span line)
{
	for (size_t i = 0; i < NO_SEPARATOR; i++)
		if (span_holds(line, separators[i]))
			return false;
	return true;
}

/*
 * Makes it the sample's separator, and counts the rows that it parts. A tab that only indents parts
 * nothing. A row that cannot be split, as for a bad quote, is the last to be counted.
 */
static struct fit
fit_of(struct sample *sample, const char *separator)
{
	const struct rows *const rows = &sample->rows;
	struct fit fit = { 0 };
	bool split = true;

	sample->dialect.separator = separator;
	for (sample_start(sample); split && sample_next_line(sample);) {
		const bool word = is_one_word(rows->whole);
		const bool held =
			span_holds(rows_drop_end(rows->whole, sample->dialect.end), separator);

		split = rows_split(&sample->rows);
		const bool parted =
			split ? rows->count > 1 && (held || rows_cell(rows, 0).size > 0) : held;

		fit.parted += parted;
		fit.unparted += !parted && !word;
		fit.parts_first |= sample->count == 1 && split && (parted || word);
	}
	return fit;
}

/*
 * The first separator that parts most rows. But with decimal commas, a comma parts most rows of
 * `id;parent;pay` too; so before blanks are tried, one that also parts the first row is preferred.
 */
static size_t
find_separator(struct sample *sample, struct report *report)
{
	struct fit fits[NO_SEPARATOR];
	size_t best = NO_SEPARATOR;

	for (size_t i = 0; i < NO_SEPARATOR; i++) {
		fits[i] = fit_of(sample, separators[i]);
		/* In rows that end as nginx's do, a bar is part of a regular expression. */
		if (fits[i].parted <= fits[i].unparted || (i == BAR && sample->dialect.end == ';'))
			continue;
		if (best == NO_SEPARATOR ||
		    (i < BLANK && fits[i].parts_first && !fits[best].parts_first))
			best = i;
		else if (best >= COMMA && i <= BAR && fits[i].parted >= fits[best].parted &&
		         *separators[i] != sample->dialect.end)
			report_note(report, 0,
			            "both '%s' and '%s' part the rows; -d '%s' is assumed, or give "
			            "-d '%s'",
			            separators[best], separators[i], separators[best],
			            separators[i]);
	}
	return best;
}

static bool
may_be_filler(struct span cell, bool picked)
{
	return span_equals(cell, span_of("→")) ||
	       (cell.size > 0 && cell.size < 8 && span_count(cell, "-=<>|:") == cell.size &&
	        !(picked && span_equals(cell, span_of("-"))));
}

/*
 * Filler is a cell such as `->` between two others, in the same column of every row that is wide
 * enough. A heading may lack it. Unless columns are picked, only the second column is tried.
 */
static void
find_filler(struct sample *sample, bool picked)
{
	const struct rows *const rows = &sample->rows;
	char filler[sizeof sample->dialect.filler] = "";
	size_t column = 0, heading_cells = 0;

	for (sample_start(sample); sample_next_row(sample);) {
		if (filler[0] && rows->width > column &&
		    !span_equals(rows_cell(rows, column), span_of(filler)))
			return;
		if (filler[0] || rows->width < 2)
			continue;
		for (column = 1; picked && column < rows->width &&
		                 !may_be_filler(rows_cell(rows, column), picked);)
			column++;
		const struct span cell = rows_cell(rows, column);

		if (may_be_filler(cell, picked) && column + 1 == rows->count)
			continue;
		if (may_be_filler(cell, picked) && rows->count > heading_cells)
			memcpy(filler, cell.at, cell.size);
		else if (heading_cells > 0)
			return;
		heading_cells = rows->count;
	}
	memcpy(sample->dialect.filler, filler, sizeof filler);
}

/* Blanks seem to part `old name -> new name` and `key: value`, but are not their separator. */
static const char *
improve_on_blanks(struct sample *sample)
{
	if (fit_of(sample, " -> ").unparted == 0)
		return " -> ";
	if (fit_of(sample, ": ").unparted > 0)
		return separators[BLANK];
	if (!sample->dialect.end)
		sample->dialect.end = ':';
	return ": ";
}

bool
dialect_find(struct sample *sample, const struct table_choice *choice, struct report *report)
{
	struct dialect *const dialect = &sample->dialect;
	size_t found = 0;

	sample_start(sample);
	dialect->hash_rows |= !sample_next_line(sample);
	sample_start(sample);
	if (!sample_next_line(sample))
		return fail(report, "the input has no rows");
	const struct quote first = span_quote(sample->rows.whole);
	const uint64_t line = sample->rows.line.number;

	find_edges(sample);
	if (!dialect->separator) {
		found = find_separator(sample, report);
		dialect->separator = found < NO_SEPARATOR  ? separators[found]
		                     : dialect->end == ';' ? ";"
		                     : dialect->end        ? "|"
		                                           : NULL;
	}
	if (!dialect->separator)
		return fail_at(
			report, line,
			"no tab, comma, semicolon, '|' or blank parts most rows, from %s on; %s",
			first.text, choice->advice);
	if (dialect->end == dialect->separator[0])
		dialect->end = '\0';
	if (!choice->picked || !is_among(*dialect->separator, ",;"))
		find_filler(sample, choice->picked);
	if (found == BLANK && !dialect->filler[0])
		dialect->separator = improve_on_blanks(sample);
	return true;
}
