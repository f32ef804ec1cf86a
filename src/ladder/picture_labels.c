/*
 * A row of labels is cut at gaps of two cells, so that a label may hold spaces, or else at every
 * gap. The pieces go to the lines in order if there is one for each; otherwise each must stand over
 * one line, and the other lines have blank labels.
 */
#include "ladder/picture.h"

#include "base/machine.h"

/* The glyph after the piece that starts at `from`. */
static size_t
piece_end(const struct glyphs *row, size_t from, uint64_t gap)
{
	while (++from < row->count && row->at[from].column - row->at[from - 1].end < gap)
		continue;
	return from;
}

static size_t
count_pieces(const struct glyphs *row, uint64_t gap)
{
	size_t count = 0;

	for (size_t from = 0; from < row->count; from = piece_end(row, from, gap))
		count++;
	return count;
}

/*
 * The line under a piece, or the count of lines unless there is just one. With `centred` it must be
 * where draw_text() would have it.
 */
static size_t
line_under(const struct picture *picture, uint64_t start, uint64_t end, bool centred)
{
	size_t line = (size_t)picture->lines, found = 0;

	for (size_t l = 0; l < picture->lines; l++) {
		const uint64_t column = picture->uprights[l].columns[IN_CELLS];

		if (column >= start && column < end && found++ == 0 &&
		    (!centred || column == start + (end - start) / 2))
			line = l;
	}
	return found == 1 ? line : (size_t)picture->lines;
}

/* Whether each piece has a line. If so, firsts[l] is one more than the first glyph of line l's. */
static bool
match_pieces(const struct picture *picture, const struct glyphs *row, uint64_t gap, size_t *firsts)
{
	const bool ordered = count_pieces(row, gap) == picture->lines;
	const bool centred = count_pieces(row, 1) == picture->lines;

	memset(firsts, 0, (size_t)picture->lines * sizeof *firsts);
	for (size_t from = 0, to, i = 0; from < row->count; from = to, i++) {
		to = piece_end(row, from, gap);
		const size_t line = ordered ? i
		                            : line_under(picture, row->at[from].column,
		                                         row->at[to - 1].end, centred);

		if (line == picture->lines)
			return false;
		firsts[line] = from + 1;
	}
	return true;
}

bool
picture_labels(const struct picture *picture, const struct glyphs *row, struct labels *labels,
               struct report *report)
{
	size_t firsts[LABELS_MOST];
	uint64_t gap = 2;

	if (row->count == 0)
		return true;
	if (!match_pieces(picture, row, gap, firsts) && !match_pieces(picture, row, --gap, firsts))
		return fail_at(report, row->line,
		               "these labels do not match the ladder's %zu line%s; put each over "
		               "its line, or give them with -T or -B",
		               labels->count, plural(labels->count));
	for (size_t l = 0; l < labels->count; l++) {
		struct label *const label = &labels->at[l];
		const size_t end = firsts[l] ? piece_end(row, firsts[l] - 1, gap) : 0;

		*label = (struct label){ 0 };
		for (size_t i = firsts[l] - 1; i < end; i++)
			if ((i >= firsts[l] && row->at[i].column > row->at[i - 1].end &&
			     !label_add(label, ' ', row->line, report)) ||
			    !label_add(label, row->at[i].character, row->line, report))
				return false;
	}
	return true;
}
