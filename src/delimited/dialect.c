/* Working out how a table is punctuated, from a sample of its first rows. */
#include "base/machine.h"
#include "delimited/top.h"

void
sample_start(struct sample *sample)
{
	sample->in = *sample->source;
	sample->in.ended = true;
	sample->in.report = &sample->ignored;
	sample->count = 0;
	rows_free(&sample->rows);
	sample->rows = (struct rows){ &sample->in, .dialect = sample->top->dialect };
}

/* Above the first row, any line that starts with '#' is a comment, unless it is like `#12,#7`. */
static bool
is_comment(const struct sample *sample, struct span line)
{
	const struct span rest = span_after(line, 1);

	if (!may_be_comment(line) || is_plain_comment(line))
		return may_be_comment(line);
	if (sample->count > 0)
		return !sample->top->hash_names;
	return !sample->hash_first && (span_count(rest, DIGITS) == 0 || !span_holds(rest, "#"));
}

/* A line that the sample's end may have cut is used only if there is no other. */
bool
sample_next_line(struct sample *sample)
{
	struct rows *const rows = &sample->rows;

	do {
		if (sample->count == SAMPLE_ROWS || !rows_next_line(rows))
			return false;
	} while (rows->line <
	                 (sample->count > 0 ? sample->top->rule_line : sample->top->first_line) ||
	         is_comment(sample, rows_line(rows)) || rows_at_frame(rows));
	if (sample->count > 0 && sample->in.at + rows->size == sample->in.end &&
	    !sample->source->ended)
		return false;
	sample->count++;
	return true;
}

bool
sample_next_row(struct sample *sample)
{
	while (sample_next_line(sample) && rows_split(&sample->rows)) {
		if (sample->rows.width > 0)
			return true;
		sample->count--;
	}
	return false;
}

/* In order of preference. Those from the comma to the bar are often inside cells too. */
static const char *const separators[] = { "\t", ",", ";", "|", "│", " " };

enum { COMMA = 1, BAR = 3, BLANK = 5, NO_SEPARATOR = COUNT_OF(separators) };

/* How well a separator fits. A row of one word fits any, and is not counted. */
struct fit {
	size_t parted, unparted;
	bool parts_first;
};

/*
 * A bracket counts only if the first row has it, and it encloses the row: not `(a),(b)`. A border
 * may have a title above it, but not a row that holds it elsewhere.
 */
static bool
starts_rows(struct sample *sample, const char *start, char closer)
{
	size_t count = 0;

	for (sample_start(sample); sample_next_line(sample);) {
		const struct span line = rows_line(&sample->rows);

		if (!span_starts_any_case(line, span_of(start)) && sample->count == 1 &&
		    (closer || span_holds(line, start)))
			return false;
		if (!span_starts_any_case(line, span_of(start)))
			continue;
		const struct span last =
			span_after(line, closer ? line_find_closer(line, closer) : 0);

		count +=
			!closer || last.size == 1 || (last.size == 2 && is_among(last.at[1], ",;"));
	}
	return 2 * count > sample->count || (!closer && count > 1 && count + 2 >= sample->count);
}

/*
 * Whether a character ends the rows, as ';' does in `a b;`. It does not if some row holds it and
 * ends otherwise: then it is the separator, and `a;` is a root. Nor does it in `a;b; a;`, where it
 * ends every name, and so belongs to them; or if the first row has another separator, and lacks it.
 */
static bool
ends_rows(struct sample *sample, char end)
{
	size_t count = 0;

	for (sample_start(sample); sample_next_line(sample);) {
		const struct span line = rows_line(&sample->rows), rest = line_drop_end(line, end);

		if (rest.size == line.size && span_holds(line, (const char[]){ end, '\0' }))
			return false;
		if (rest.size == line.size && sample->count == 1 &&
		    (span_holds(line, ",") || span_holds(line, "\t")))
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
	struct dialect *const dialect = &sample->top->dialect;

	for (size_t i = 0; i < COUNT_OF(starts) && !dialect->start; i++) {
		if (starts_rows(sample, starts[i].start, starts[i].closer)) {
			dialect->start = starts[i].start;
			dialect->closer = starts[i].closer;
		}
	}
	if (dialect_has_borders(dialect))
		return;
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
 * Whether a line holds a separator, but only in cells that are in quotes between other separators.
 */
static bool
is_only_in_quotes(struct span line, const char *separator)
{
	const bool held = *separator != '\t' && span_holds(line, separator);

	for (size_t at = 0; held && at < line.size; at++) {
		const struct span rest = span_after(line, at + 1);

		if (span_starts_any_case(span_after(line, at), span_of(separator)))
			return false;
		if (line.at[at] == '"' && (at == 0 || is_among(line.at[at - 1], BLANKS ",;|\"")) &&
		    span_holds(rest, "\""))
			at += 1 + span_find(rest, "\"");
	}
	return held;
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

	sample->top->dialect.separator = separator;
	for (sample_start(sample); split && sample_next_line(sample);) {
		const bool word = is_one_word(rows_line(rows));
		const bool held = span_holds(
			line_drop_end(rows_line(rows), sample->top->dialect.end), separator);
		const bool quoted = is_only_in_quotes(rows_line(rows), separator);

		split = rows_split(&sample->rows) || quoted;
		const bool parted =
			!quoted &&
			(split ? rows->count > 1 && (held || rows_cell(rows, 0).size > 0) : held);

		fit.parted += parted;
		fit.unparted += !parted && !word;
		fit.parts_first |= sample->count == 1 && split && (parted || word);
	}
	return fit;
}

/*
 * The first separator that parts most rows. But with decimal commas, a comma parts most rows of
 * `id;parent;pay` too; so before blanks are tried, one that also parts the first row is preferred.
 * If that leaves two that fit as well, it is an error.
 */
static size_t
find_separator(struct sample *sample, const struct table_choice *choice, struct report *report)
{
	struct fit fits[NO_SEPARATOR];
	size_t best = NO_SEPARATOR;

	for (size_t i = 0; i < NO_SEPARATOR; i++) {
		fits[i] = fit_of(sample, separators[i]);
		/* In rows that end as nginx's do, a bar is part of a regular expression. */
		if (fits[i].parted <= fits[i].unparted ||
		    (i == BAR && sample->top->dialect.end == ';'))
			continue;
		/* In a list of names, only some have blanks. */
		if (i == BLANK && choice->one_column && fits[i].parted < sample->count)
			continue;
		if (best == NO_SEPARATOR ||
		    (i < BLANK && fits[i].parts_first && !fits[best].parts_first))
			best = i;
		else if (best >= COMMA && i <= BAR && fits[i].parted >= fits[best].parted &&
		         *separators[i] != sample->top->dialect.end)
			report_error(report, 0,
			             "both '%s' and '%s' part the rows; give the table a heading%s",
			             separators[best], separators[i],
			             choice->linked ? ", or the separator with -d" : "");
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
find_filler(struct sample *sample, const struct table_choice *choice)
{
	const bool picked = choice->picked;
	const struct rows *const rows = &sample->rows;
	char filler[sizeof sample->top->dialect.filler] = "";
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
	/* A column of `--` or `=` is data, unless it stands between a name and its parent. */
	if (strspn(filler, "-=:") < strlen(filler) ||
	    (!choice->one_column &&
	     column <= max64(sample->top->indexes[0], sample->top->indexes[1])))
		memcpy(sample->top->dialect.filler, filler, sizeof filler);
}

/* Blanks seem to part `old name -> new name` and `key: value`, but are not their separator. */
static const char *
improve_on_blanks(struct sample *sample)
{
	if (fit_of(sample, " -> ").unparted == 0)
		return " -> ";
	if (fit_of(sample, ": ").unparted > 0)
		return separators[BLANK];
	if (!sample->top->dialect.end)
		sample->top->dialect.end = ':';
	return ": ";
}

/* Whether a line such as `Al Wu` or `Li, Bo`, which seems to have two cells, is one known name. */
static bool
lists_names(struct sample *sample, const struct names *known)
{
	uint32_t number;

	for (sample_start(sample); known && sample_next_line(sample);)
		if (!is_one_word(rows_line(&sample->rows)) &&
		    names_find(known, rows_line(&sample->rows), &number))
			return true;
	return false;
}

bool
dialect_find(struct sample *sample, const struct table_choice *choice, struct report *report)
{
	struct dialect *const dialect = &sample->top->dialect;
	size_t found = 0;

	sample_start(sample);
	if (!sample_next_line(sample))
		return fail(report, "the input has no rows");
	const struct quote first = span_quote(rows_line(&sample->rows));
	const uint64_t line = sample->rows.line;

	if (!dialect->separator && lists_names(sample, choice->known)) {
		dialect->separator = "\t";
		return true;
	}
	find_edges(sample);
	if (!dialect->separator && dialect_has_borders(dialect))
		dialect->separator = dialect->start;
	if (!dialect->separator) {
		found = find_separator(sample, choice, report);
		if (report->failed)
			return false;
		if (found < NO_SEPARATOR)
			dialect->separator = separators[found];
		else if (dialect->end || choice->one_column)
			dialect->separator = dialect->end == ';' ? ";" : dialect->end ? "|" : "\t";
		else
			dialect->separator = NULL;
	}
	if (!dialect->separator)
		return fail_at(
			report, line,
			"no tab, comma, semicolon, '|' or blank parts most rows, from %s on; %s",
			first.text, choice->advice);
	if (dialect->end == dialect->separator[0])
		dialect->end = '\0';
	if (!choice->picked || !is_among(*dialect->separator, ",;"))
		find_filler(sample, choice);
	if (found == BLANK && !dialect->end && ends_rows(sample, ','))
		dialect->end = ',';
	if (found == BLANK && !dialect->filler[0])
		dialect->separator = improve_on_blanks(sample);
	return true;
}
