#include "delimited/table_top.h"

#include <stdio.h>

#include "base/machine.h"
#include "delimited/dialect.h"

enum { TITLE_ROWS = 10 };

struct cell_list {
	char text[MESSAGE_SIZE * 2 / 3];
};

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
	while (line.size > heading.size && !span_starts_any_case(line, heading))
		line = span_after(line, 1);
	return span_starts_any_case(line, heading);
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
		if (cell.size == heading.size && span_starts_any_case(cell, heading) && ++count)
			*index = i;
	}
	return count;
}

/* Finds the row that has the headings which the user named. */
static bool
find_headings(struct table_top *top, const struct table_choice *choice, struct sample *sample,
              struct report *report)
{
	const struct span *const headings = choice->headings;
	const struct rows *const rows = &sample->rows;
	struct cell_list cells = { "" };
	size_t most = 0, lacking = 0;
	uint64_t line = 0;

	for (sample_start(sample); sample_next_row(sample);) {
		size_t counts[2] = { 1, 1 };

		for (size_t i = 0; i < 2; i++)
			if (headings[i].size > 0)
				counts[i] = count_heading(rows, headings[i], &top->indexes[i]);
		if (counts[0] > 0 && counts[1] > 0) {
			sample->first_line = rows->line.number;
			top->heading_cells = rows->count;
			return counts[0] + counts[1] == 2 ||
			       fail_at(report, rows->line.number,
			               "two columns are headed %s; give %s a number for it",
			               span_quote(headings[counts[1] > 1]).text, choice->option);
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
check_width(struct table_top *top, const struct table_choice *choice, struct sample *sample,
            uint64_t line, struct report *report)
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
	top->heading_cells = count;
	return choice->picked || width <= 2 ||
	       fail_at(report, line, "pick two of the %zu columns with %s; they are %s", width,
	               choice->option, cells.text);
}

/* Titles above a heading make both look like data. */
static void
note_late_heading(const struct table_top *top, const struct table_choice *choice,
                  struct sample *sample, struct report *report)
{
	const struct rows *const rows = &sample->rows;

	for (sample_start(sample); sample_next_row(sample) && sample->count <= TITLE_ROWS;) {
		if (heading_is_usual(rows_cell(rows, top->indexes[0])) &&
		    heading_is_usual(rows_cell(rows, top->indexes[1]))) {
			report_note(report, rows->line.number,
			            "this line and those above it are read as data; if it is the "
			            "heading, name its columns with %s",
			            choice->option);
			return;
		}
	}
}

/* A '#' line above the first row is a comment. But `#general,root` looks like a row. */
static void
note_hash_row(const struct table_top *top, struct sample *sample, struct report *report)
{
	const struct rows *const rows = &sample->rows;

	sample_start(sample);
	const size_t count = sample_next_row(sample) ? rows->count : 0;
	const uint64_t line = rows->line.number;

	sample->dialect.hash_rows = true;
	sample_start(sample);
	if (sample_next_row(sample) && rows->line.number < line && rows->count == count &&
	    !heading_is_usual(rows_cell(rows, top->indexes[1])))
		report_note(report, rows->line.number,
		            "this line is taken for a comment; if it is a row, give -H 0");
}

static bool
examine(struct table_top *top, const struct table_choice *choice, struct sample *sample,
        struct report *report)
{
	const bool headed = choice->headings[0].size + choice->headings[1].size > 0;

	sample->dialect =
		(struct dialect){ choice->separator,
		                  .hash_rows = headed || choice->counted || choice->hash_rows };
	if (headed)
		skip_titles(sample, choice);
	else if (choice->counted)
		sample->first_line = choice->skipped + 1;
	if (!dialect_find(sample, choice, report) ||
	    (headed && !find_headings(top, choice, sample, report)))
		return false;
	top->dialect = sample->dialect;
	top->first_line = max64(sample->first_line, choice->skipped + 1);
	if (headed) {
		top->heading =
			choice->skipped < sample->first_line ? HEADING_CERTAIN : HEADING_NONE;
		return true;
	}
	if (choice->counted)
		return choice->skipped == 0 ||
		       check_width(top, choice, sample, choice->skipped, report);
	top->heading = heading_judge(sample, top->indexes);
	if (top->heading >= HEADING_LIKELY)
		return check_width(top, choice, sample, 0, report);
	note_late_heading(top, choice, sample, report);
	if (*top->dialect.separator != ' ')
		note_hash_row(top, sample, report);
	return true;
}

bool
table_top_examine(struct table_top *top, const struct decoder *decoder,
                  const struct table_choice *choice)
{
	struct sample sample;

	*top = (struct table_top){ .indexes = { choice->indexes[0],
		                                choice->picked ? choice->indexes[1] : 1 } };
	sample_open(&sample, decoder);
	const bool examined = examine(top, choice, &sample, decoder->in->report);

	return sample_close(&sample) && examined;
}
