#include "delimited/columns.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/machine.h"
#include "base/numeral.h"
#include "delimited/dialect.h"

enum { TITLE_ROWS = 10 };

struct cell_list {
	char text[MESSAGE_SIZE * 2 / 3];
};

bool
table_choice_pick(struct table_choice *choice, const char *text)
{
	const size_t comma = strcspn(text, ",");

	if (!text[comma] || strchr(text + comma + 1, ','))
		return false;
	choice->picked = true;
	choice->headings[0] = span_trim((struct span){ text, comma });
	choice->headings[1] = span_trim(span_of(text + comma + 1));
	for (size_t i = 0; i < 2; i++) {
		const struct span part = choice->headings[i];
		uint64_t number = 0;

		if (span_count(part, DIGITS) < part.size)
			continue;
		for (size_t at = 0; at < part.size; at++)
			number = min64(number * 10 + digit_value(part.at[at]), LINE_MOST);
		if (number == 0)
			return false;
		choice->indexes[i] = (size_t)number - 1;
		choice->headings[i].size = 0;
	}
	return true;
}

static struct cell_list
list_cells(const struct rows *rows)
{
	struct cell_list list = { "" };
	size_t used = 0;

	for (size_t i = 0; i < rows->width; i++) {
		const struct quote cell = span_quote(rows_cell(rows, i));
		const bool fits = used + strlen(cell.text) + sizeof ", , ..." <= sizeof list.text;

		used += (size_t)snprintf(list.text + used, sizeof list.text - used, "%s%s",
		                         i ? ", " : "", fits ? cell.text : "...");
		if (!fits)
			break;
	}
	return list;
}

static bool
mentions(struct span line, struct span heading)
{
	while (line.size > heading.size && !span_starts(line, heading))
		line = span_after(line, 1);
	return span_starts(line, heading);
}

/* The dialect is judged from the first line that may be the heading, so titles do not sway it. */
static void
skip_titles(struct sample *sample, const struct table_choice *choice)
{
	for (sample_start(sample); sample_next_line(sample);) {
		if (mentions(sample->rows.whole, choice->headings[0]) &&
		    mentions(sample->rows.whole, choice->headings[1])) {
			sample->first_line = sample->rows.line.number;
			return;
		}
	}
}

/* How many cells of a row are this heading, perhaps in quotes or after '#'. Sets *index to one. */
static size_t
count_heading(const struct rows *rows, struct span heading, size_t *index)
{
	size_t count = 0;

	for (size_t i = 0; i < rows->width; i++) {
		struct span cell = rows_cell(rows, i);

		if (cell.size > heading.size && is_among(cell.at[0], "#\"'"))
			cell = (struct span){ cell.at + 1, cell.size - 1 - (cell.at[0] != '#') };
		if (cell.size == heading.size && span_starts(cell, heading) && ++count)
			*index = i;
	}
	return count;
}

/* Finds the row that has the headings which the user named. */
static bool
find_headings(struct columns *columns, struct sample *sample, struct report *report)
{
	const struct span *const headings = columns->choice->headings;
	const struct rows *const rows = &sample->rows;
	struct cell_list cells = { "" };
	size_t most = 0, lacking = 0;
	uint64_t line = 0;

	for (sample_start(sample); sample_next_row(sample);) {
		size_t counts[2] = { 1, 1 };

		for (size_t i = 0; i < 2; i++)
			if (headings[i].size > 0)
				counts[i] = count_heading(rows, headings[i], &columns->indexes[i]);
		if (counts[0] > 0 && counts[1] > 0) {
			sample->first_line = rows->line.number;
			columns->usual_width = rows->count;
			return counts[0] + counts[1] == 2 ||
			       fail_at(report, rows->line.number,
			               "two columns are headed %s; give %s a number for it",
			               span_quote(headings[counts[1] > 1]).text,
			               columns->choice->option);
		}
		if (line == 0 || counts[0] + counts[1] > most) {
			most = counts[0] + counts[1];
			lacking = counts[0] > 0;
			cells = list_cells(rows);
			line = rows->line.number;
		}
	}
	if (line == 0 && sample->unreported.failed)
		*report = sample->unreported;
	return fail_at(report, line, "no column is headed %s; this line has %s",
	               span_quote(headings[lacking]).text, cells.text);
}

/* Refuses the default columns if `line` is a heading of more than two. */
static bool
check_width(struct columns *columns, struct sample *sample, uint64_t line, struct report *report)
{
	const uint64_t first_line = sample->first_line;
	const struct rows *const rows = &sample->rows;

	sample->first_line = line;
	sample_start(sample);
	sample->first_line = first_line;
	if (!sample_next_row(sample) || (line < first_line && rows->line.number != line))
		return true;
	const struct cell_list cells = list_cells(rows);
	const size_t width = rows->width, count = rows->count;

	/* A line that -H skips may be a title; it is a heading if it fits the row below. */
	line = rows->line.number;
	if (line < first_line && (!sample_next_row(sample) || rows->count != count))
		return true;
	columns->usual_width = count;
	return columns->choice->picked || width <= 2 ||
	       fail_at(report, line, "pick two of the %zu columns with %s; they are %s", width,
	               columns->choice->option, cells.text);
}

/* Titles above a heading make both look like data. */
static void
note_late_heading(const struct columns *columns, struct sample *sample, struct report *report)
{
	const struct rows *const rows = &sample->rows;

	for (sample_start(sample); sample_next_row(sample) && sample->count <= TITLE_ROWS;) {
		if (heading_is_usual(rows_cell(rows, columns->indexes[0])) &&
		    heading_is_usual(rows_cell(rows, columns->indexes[1]))) {
			report_note(report, rows->line.number,
			            "this line and those above it are read as data; if it is the "
			            "heading, name its columns with %s",
			            columns->choice->option);
			return;
		}
	}
}

/* Leaves the sample with the dialect, and the line at which to start. */
static bool
examine(struct columns *columns, struct sample *sample, struct report *report)
{
	const struct table_choice *const choice = columns->choice;
	const bool headed = choice->headings[0].size + choice->headings[1].size > 0;

	sample->dialect =
		(struct dialect){ choice->separator, .hash_rows = headed || choice->counted };
	if (headed)
		skip_titles(sample, choice);
	else if (choice->counted)
		sample->first_line = choice->skipped + 1;
	if (!dialect_find(sample, choice->picked, report))
		return false;
	if (headed) {
		if (!find_headings(columns, sample, report))
			return false;
		columns->heading =
			choice->skipped < sample->first_line ? HEADING_CERTAIN : HEADING_NONE;
		sample->first_line = max64(sample->first_line, choice->skipped + 1);
		return true;
	}
	if (choice->counted)
		return choice->skipped == 0 ||
		       check_width(columns, sample, choice->skipped, report);
	columns->heading = heading_judge(sample, columns->indexes);
	if (columns->heading == HEADING_PLAIN)
		return check_width(columns, sample, 0, report);
	note_late_heading(columns, sample, report);
	return true;
}

bool
columns_open(struct columns *columns, struct decoder *decoder, const struct table_choice *choice)
{
	struct sample sample;

	*columns = (struct columns){
		.choice = choice,
		.indexes = { choice->indexes[0], choice->picked ? choice->indexes[1] : 1 },
		.usual_width = choice->picked ? SIZE_MAX : 2,
	};
	if (!sample_open(&sample, decoder))
		return false;
	const bool examined = examine(columns, &sample, decoder->in->report);
	const size_t last = (size_t)max64(columns->indexes[0], columns->indexes[1]);

	/* Between blanks, a last column such as a command line may hold blanks of its own. */
	if (examined && choice->picked && sample.dialect.separator[0] == ' ' &&
	    last + 1 < columns->usual_width)
		columns->usual_width = SIZE_MAX;
	columns->rows = (struct rows){
		decoder,
		sample.dialect,
		.most = 1 + (columns->usual_width < SIZE_MAX
		                     ? (size_t)max64(columns->usual_width, last)
		                     : last),
	};
	return sample_close(&sample) && examined &&
	       (rows_skip_to(&columns->rows, sample.first_line) || !decoder->in->report->failed);
}

static void
note_width(struct columns *columns)
{
	const struct rows *const rows = &columns->rows;
	const char *const separator = rows->dialect.separator;

	if (columns->choice->picked)
		report_note(rows_report(rows), rows->line.number,
		            "the row has more cells than the heading; if a name holds %s, it is "
		            "misread",
		            span_quote(span_of(separator)).text);
	else
		report_note(rows_report(rows), rows->line.number,
		            "the row has more than two cells, parted by %s; %s 1,2 is assumed, or "
		            "pick others",
		            *separator == '\t'  ? "tabs"
		            : *separator == ' ' ? "blanks"
		                                : span_quote(span_of(separator)).text,
		            columns->choice->option);
	columns->usual_width = SIZE_MAX;
}

bool
columns_next(struct columns *columns)
{
	struct rows *const rows = &columns->rows;
	const size_t last = (size_t)max64(columns->indexes[0], columns->indexes[1]);

	if (!rows_next(rows)) {
		if (columns->most_cells == 0)
			return fail(rows_report(rows), "the input has no rows");
		if (columns->most_cells <= last)
			return fail(rows_report(rows),
			            "no row has a column %zu; the widest has %zu", last + 1,
			            columns->most_cells);
		return false;
	}
	if (rows->width > columns->usual_width) {
		note_width(columns);
		rows->most = last + 1;
	}
	columns->most_cells = (size_t)max64(columns->most_cells, rows->count);
	columns->cells[0] = rows_cell(rows, columns->indexes[0]);
	columns->cells[1] = rows_cell(rows, columns->indexes[1]);
	return true;
}

void
columns_close(struct columns *columns)
{
	rows_free(&columns->rows);
}
