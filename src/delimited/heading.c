#include "delimited/heading.h"

#include "base/bits.h"

/* Where one word starts another, the longer comes first. */
static const char *const successor_words[] = {
	"parent",   "to",        "new",     "target",     "destination", "dest", "dst",
	"next",     "successor", "manager", "supervisor", "boss",        "ppid", "reports",
	"redirect", "mother",    "father",  "after",      NULL,
};
static const char *const other_words[] = {
	"id",    "child", "from",     "old",      "source", "src",  "name",     "node",
	"point", "key",   "value",    "employee", "pid",    "url",  "path",     "code",
	"tax",   "page",  "original", "before",   "file",   "link", "category", NULL,
};

/* The size of the first of the words that starts a cell, in any letter case; or 0. */
static size_t
word_size(struct span cell, const char *const *words)
{
	while (*words && !span_starts_any_case(cell, span_of(*words)))
		words++;
	return *words ? strlen(*words) : 0;
}

bool
is_missing_value(struct span cell)
{
	static const char *const marks[] = { "-1",   "NULL", "\\N", "NaN",  "NA",
		                             "None", "<NA>", "N/A", "\"\"", NULL };

	return cell.size <= 4 && word_size(cell, marks) == cell.size;
}

static struct span
skip_punctuation(struct span cell)
{
	return span_after(cell, span_count(cell, " _-.:?#\"'"));
}

bool
heading_is_usual(struct span cell)
{
	size_t size = 0;

	if (cell.size > 3 && span_starts_any_case(span_after(cell, cell.size - 3), span_of("_id")))
		return true;
	for (; (cell = skip_punctuation(cell)).size > 0; cell = span_after(cell, size))
		if (!(size = word_size(cell, successor_words)) &&
		    !(size = word_size(cell, other_words)))
			return false;
	return size > 0;
}

bool
heading_means_successor(struct span cell)
{
	return word_size(skip_punctuation(cell), successor_words) > 0;
}

/* Any byte past ASCII counts as a letter. */
static bool
is_letter(char byte)
{
	return byte & 0x80 || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

static bool
is_word(struct span cell)
{
	if (is_missing_value(cell) || (cell = skip_punctuation(cell)).size == 0 ||
	    !is_letter(cell.at[0]))
		return false;
	for (size_t i = 0; i < cell.size; i++)
		if (!is_letter(cell.at[i]) && !is_among(cell.at[i], DIGITS " _-.#\"'()%:?"))
			return false;
	return true;
}

/* Those of a set of columns that hold a number in the rest of the sample, and nothing else. */
static uint64_t
numbers_below(struct sample *sample, uint64_t columns)
{
	uint64_t numbers = 0;

	while (sample_next_row(sample)) {
		for (size_t i = 0; i < min_size(sample->rows.width, 64); i++) {
			const struct span cell = rows_cell(&sample->rows, i);

			if (is_missing_value(cell))
				continue;
			if (span_count(cell, DIGITS "+-.,") == cell.size)
				numbers |= UINT64_C(1) << i;
			else
				columns &= ~(UINT64_C(1) << i);
		}
	}
	return columns & numbers;
}

/* pandas leaves the heading of its index empty. */
enum heading
heading_judge(struct sample *sample, const size_t columns[2])
{
	const struct rows *const rows = &sample->rows;
	uint64_t words = 0;

	sample_start(sample);
	if (!sample_next_row(sample))
		return HEADING_NONE;
	const struct span first = rows_cell(rows, columns[0]), second = rows_cell(rows, columns[1]);

	if ((first.size > 0 && !is_word(first)) || !is_word(second))
		return HEADING_NONE;
	const bool usual[2] = { heading_is_usual(first), heading_is_usual(second) };

	if (usual[1] && (usual[0] || first.size == 0))
		return HEADING_PLAIN;
	for (size_t i = 0; i < min_size(rows->width, 64); i++)
		words |= (uint64_t)is_word(rows_cell(rows, i)) << i;
	const uint64_t numeric = numbers_below(sample, words);

	if (numeric & (bit_of(columns[0]) | bit_of(columns[1])))
		return HEADING_PLAIN;
	return numeric || usual[0] || usual[1] ? HEADING_LIKELY : HEADING_POSSIBLE;
}
