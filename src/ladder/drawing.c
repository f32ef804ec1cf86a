#include "ladder/drawing.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "ladder/ladder.h"

/* In character cells. */
enum { LEAST_PITCH = 4, LABEL_GAP = 2 };

#define SHORTER_LADDER "ladder2perm | permpow | perm2ladder"

static bool
check_size(const struct ladder *ladder, struct report *report)
{
	if (ladder->lines > DRAWING_LINES_MOST)
		return fail(report,
		            "%" PRIu64 " lines are more than the %d that can be drawn; "
		            "for the outcome as numbers, use amidakuji or " SHORTER_LADDER,
		            ladder->lines, DRAWING_LINES_MOST);
	if (ladder->copies > 0 && ladder->rungs > DRAWING_RUNGS_MOST / ladder->copies)
		return fail(report,
		            "%" PRIu64 " times %" PRIu64 " rungs are more than the %d that can be "
		            "drawn; " SHORTER_LADDER " gives the same outcome in the fewest rungs",
		            ladder->copies, ladder->rungs, DRAWING_RUNGS_MOST);
	return true;
}

/* Each rung goes in the first row below all earlier rungs on its two lines. */
static void
pack(struct drawing *drawing, const uint16_t *lefts, size_t count, size_t total)
{
	size_t free_from[DRAWING_LINES_MOST] = { 0 };

	for (size_t i = 0; i < total; i++) {
		const size_t left = lefts[i % count];
		const size_t row = (size_t)max64(free_from[left], free_from[left + 1]);

		bits_add(drawing->rungs, row * drawing->lines + left);
		free_from[left] = free_from[left + 1] = row + 1;
		drawing->rows = (size_t)max64(drawing->rows, row + 1);
	}
}

static bool
take_rungs(struct drawing *drawing, struct ladder *ladder)
{
	uint16_t lefts[DRAWING_RUNGS_MOST];
	size_t count = 0;

	do {
		if (!ladder_next(ladder))
			return false;
		for (size_t i = 0; ladder->copies > 0 && i < ladder->count; i++)
			lefts[count++] = (uint16_t)(ladder->batch[i] - 1);
	} while (ladder->count > 0);
	const size_t total = (size_t)(count * ladder->copies);

	drawing->lines = (size_t)ladder->lines;
	drawing->rungs = bits_new(total * drawing->lines);
	if (count > 0)
		pack(drawing, lefts, count, total);
	return true;
}

static bool
check_alone(struct contest *contest)
{
	bool more;

	return contest_find_next(contest, &more) &&
	       (!more || lexer_fail(contest->lexer,
	                            "%s follows the ladder, but only one ladder can be drawn",
	                            token_quote(lexer_token(contest->lexer)).text));
}

/*
 * Gives the lines at one end their numbers, or the labels of a row. *unused gets the line of a row
 * that is noted.
 */
static bool
label_end(struct labels *labels, const struct ladder *ladder, const struct glyphs *row,
          enum own_labels own, uint64_t *unused)
{
	struct report ignored = { 0 };
	struct labels found;

	labels_number(labels, (size_t)ladder->lines);
	if (own == OWN_USED)
		return picture_labels(&ladder->picture, row, labels, ladder->report);
	if (own == OWN_UNWANTED || row->count == 0 || *unused)
		return true;
	labels_number(&found, labels->count);
	const bool matched = picture_labels(&ladder->picture, row, &found, &ignored);

	for (size_t l = 0; matched && l < labels->count; l++)
		if (strcmp(found.at[l].text, labels->at[l].text) != 0)
			*unused = row->line;
	memory_free(found.at);
	return true;
}

bool
drawing_read(struct drawing *drawing, struct lexer *lexer, enum own_labels top,
             enum own_labels bottom)
{
	struct report *const report = lexer_report(lexer);
	struct contest contest = { .lexer = lexer };
	struct ladder ladder;
	uint64_t unused = 0;
	const bool taken =
		ladder_start(&ladder, &contest) && check_size(&ladder, report) &&
		take_rungs(drawing, &ladder) && check_alone(&contest) &&
		label_end(&drawing->top, &ladder, &ladder.picture.above, top, &unused) &&
		label_end(&drawing->bottom, &ladder, &ladder.picture.below, bottom, &unused);

	ladder_free(&ladder);
	if (unused)
		report_note(
			report, unused,
			"the picture's own labels are replaced by numbers; to keep them, use -l");
	return taken;
}

void
drawing_trace(struct drawing *drawing, size_t line)
{
	if (!drawing->traced.on[line])
		drawing->traced.on[line] = ++drawing->trace_count;
}

static size_t
label_width(const struct drawing *drawing, size_t line)
{
	return (size_t)max64(1, max64(drawing->top.at[line].width, drawing->bottom.at[line].width));
}

/* A label of width w takes w / 2 cells to the left of its line. */
void
drawing_arrange(struct drawing *drawing, bool even)
{
	size_t widest = 0, end = 0;

	for (size_t l = 0; l < drawing->lines; l++)
		widest = (size_t)max64(widest, label_width(drawing, l));
	for (size_t l = 0; l < drawing->lines; l++) {
		const size_t width = even ? widest : label_width(drawing, l);

		drawing->centres[l] = l == 0 ? width / 2
		                             : (size_t)max64(drawing->centres[l - 1] + LEAST_PITCH,
		                                             end + LABEL_GAP + width / 2);
		end = drawing->centres[l] - width / 2 + width;
	}
	drawing->width = end;
}

void
drawing_free(struct drawing *drawing)
{
	memory_free(drawing->rungs);
	memory_free(drawing->top.at);
	memory_free(drawing->bottom.at);
	*drawing = (struct drawing){ 0 };
}

size_t
drawing_cross(const struct drawing *drawing, size_t row, size_t line)
{
	if (drawing_has_rung(drawing, row, line))
		return line + 1;
	return line > 0 && drawing_has_rung(drawing, row, line - 1) ? line - 1 : line;
}

void
drawing_descend(const struct drawing *drawing, size_t row, struct tokens *tokens)
{
	for (size_t l = 0; l + 1 < drawing->lines; l++) {
		if (drawing_has_rung(drawing, row, l)) {
			const uint16_t left = tokens->on[l];

			tokens->on[l] = tokens->on[l + 1];
			tokens->on[l + 1] = left;
		}
	}
}
