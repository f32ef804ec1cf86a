#include "text/vocabulary.h"

/* Where one word starts another, the longer comes first. */
static const char *const successor_words[] = {
	"parent",   "to",        "new",     "target",     "destination", "dest", "dst",
	"next",     "successor", "manager", "supervisor", "boss",        "ppid", "reports",
	"redirect", "mother",    "father",  "after",      "output",      NULL,
};
static const char *const other_words[] = {
	"id",       "child",  "from",     "old",  "source",   "src",   "name", "node", "point",
	"key",      "value",  "employee", "pid",  "url",      "path",  "code", "tax",  "page",
	"original", "before", "file",     "link", "category", "input", NULL,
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
may_be_name(struct span cell)
{
	static const char *const marks[] = { "NaN", "NA", "None", NULL };

	return word_size(cell, marks) == cell.size;
}

bool
is_missing_value(struct span cell)
{
	static const char *const marks[] = {
		"-1",   "-",   "NULL",  "\\N",  "N/A",
		"#N/A", "nil", "False", "\"\"", "00000000-0000-0000-0000-000000000000",
		NULL
	};

	if (cell.size > 2 && is_among(cell.at[0], "<([{") &&
	    is_among(cell.at[cell.size - 1], ">)]}"))
		cell = (struct span){ cell.at + 1, cell.size - 2 };
	return may_be_name(cell) || word_size(cell, marks) == cell.size;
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
	cell = skip_punctuation(cell);
	const size_t size = word_size(cell, successor_words);
	const struct span rest = span_after(cell, size);

	return size > 0 && (heading_is_usual(cell) || skip_punctuation(rest).size < rest.size ||
	                    (rest.at[-1] >= 'a' && rest.at[0] >= 'A' && rest.at[0] <= 'Z'));
}

bool
heading_says_id(struct span cell)
{
	if (cell.size < 2 || !span_starts_any_case(span_after(cell, cell.size - 2), span_of("id")))
		return false;
	const char *const id = cell.at + cell.size - 2;

	return cell.size == 2 || is_among(id[-1], " _-.#") || (id[0] == 'I' && id[-1] >= 'a');
}
