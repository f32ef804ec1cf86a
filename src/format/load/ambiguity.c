#include "format/load/ambiguity.h"

enum subject {
	REFUSED, /* the form, where the file itself points to the other reading */
	FORM,
	BASE,
	POSITIONS, /* the base too, but it matters only where labels become positions */
};

/* A message is the reading that is taken, or the doubt, and then the other. A test follows each. */
static const struct {
	enum subject subject;
	const char *taken, *other;
} rows[AMBIGUITY_KINDS] = {
	[AMBIGUITY_COUNT_ABOVE] = { FORM, "the first number is read as a successor",
	                            "; if it counts the rest, use -f counted" },
	[AMBIGUITY_NAME_ABOVE] = { FORM, "the first 0 is read as a successor",
	                           "; if it is the column's name, as pandas writes, drop the line "
	                           "with 'tail -n +2'" },
	[AMBIGUITY_NUMBERING] = { REFUSED, "the first row or column counts up",
	                          "; if it numbers the others, remove it; if it holds successors, "
	                          "give -i 0" },
	[AMBIGUITY_TUPLE_AS_CYCLE] = { FORM, "these round brackets are read as one cycle",
	                               "; if they hold successors, use -f list" },
	[AMBIGUITY_ITEMS_AS_PAIRS] = { REFUSED, "the first numbers of these pairs count up",
	                               "; if each is a point and its successor, use -f pairs; for "
	                               "a record each, use -f list or -f cycles" },
	[AMBIGUITY_LISTS_AS_CYCLES] = { FORM, "the inner list is read as successors",
	                                "; if the inner lists are cycles, use -f cyclelist" },
	[AMBIGUITY_TUPLES_AS_CYCLES] = { FORM,
	                                 "each cycle in this list is read as a record of its own",
	                                 "; if they are one permutation, use -f cyclelist" },
	[AMBIGUITY_DIGITS_AS_POINTS] = { REFUSED, "a run of digits alone in a cycle moves nothing",
	                                 "; if each digit is a point, part them with commas; if it "
	                                 "is a fixed point, give -f cycles and -i" },
	[AMBIGUITY_GAP_WRAPPING] = { FORM,
	                             "took the line break between two cycles for GAP's wrapping",
	                             "; for a record a line, use -f rows" },
	[AMBIGUITY_NAUTY_WRAPPING] = { FORM, "took the indented line for dreadnaut's wrapping",
	                               "; for a record of its own, remove its indent" },
	[AMBIGUITY_ROWS_AS_RECORDS] = { REFUSED, "each row of this table is a map by itself",
	                                "; for a record a row, remove all before its first '{' and "
	                                "use -f list; for one record, use -f flat" },
	[AMBIGUITY_MATRIX] = { REFUSED, "this is a permutation matrix",
	                       "; save the column of each row's 1 instead, as NumPy's argmax(1) "
	                       "gives it; or for a record a row, use -f list (in a .npy file, -f "
	                       "npy)" },
	[AMBIGUITY_ROWS_AS_PARENTS] = { REFUSED, "these parents stand in rows",
	                                "; for one list, give -i; for a record a row, put each in "
	                                "brackets; for a table, use table2succ" },
	[AMBIGUITY_COUNT_AS_PARENT] = { REFUSED, "the first number counts the rest",
	                                "; if it is a count, drop it with 'tail -n +2'; if it is a "
	                                "parent, give -i" },
	[AMBIGUITY_COLUMN_AS_RECORD] = { FORM,
	                                 "each row of this column is read as a record of one point",
	                                 "; for one record, save it with one dimension" },
	[AMBIGUITY_WIDE_ENTRIES] = { FORM,
	                             "entries are read as 32 bits, though every second one is 0",
	                             "; if they have 64, save them as .npy" },
	[AMBIGUITY_BASE_OF_COUNTED] = { BASE,
	                                "no label shows where the points start, "
	                                "so they are read from 1",
	                                "; if they start at 0, use -i 0" },
	[AMBIGUITY_BASE_OF_PADDED] = { BASE, "n successors hold n, so the points are read from 1",
	                               "; if they start at 0 and reach into the padding, use -i "
	                               "0" },
	[AMBIGUITY_BASE_OF_CYCLES] = { POSITIONS,
	                               "these cycles hold no 0, so the points are read from 1",
	                               "; if they start at 0, as SymPy's and nauty's do, use -i "
	                               "0" },
};

static const char flat[] = "; if all the numbers are one record, use -f flat";

void
ambiguity_raise(struct ambiguities *ambiguities, enum ambiguity ambiguity, uint64_t line)
{
	if (ambiguities->raised[ambiguity])
		return;
	ambiguities->lines[ambiguity] = line;
	ambiguities->raised[ambiguity] = ambiguities->news = true;
}

bool
ambiguities_note(struct ambiguities *ambiguities, struct certainty certainty, struct report *report)
{
	const bool settled[] = {
		[REFUSED] = certainty.everything,
		[FORM] = certainty.everything,
		[BASE] = certainty.base,
		[POSITIONS] = certainty.base || certainty.labels,
	};

	for (size_t i = 0; ambiguities->news && i < AMBIGUITY_KINDS; i++) {
		const bool cycles =
			i == AMBIGUITY_LISTS_AS_CYCLES || i == AMBIGUITY_TUPLES_AS_CYCLES;
		const bool open = ambiguities->raised[i] && !ambiguities->noted[i] &&
		                  !settled[rows[i].subject];

		if (open && rows[i].subject == REFUSED)
			return fail_at(report, ambiguities->lines[i], "%s%s", rows[i].taken,
			               rows[i].other);
		if (open)
			report_note(report, ambiguities->lines[i], "%s%s%s", rows[i].taken,
			            rows[i].other, cycles && ambiguities->flat ? flat : "");
		ambiguities->noted[i] = ambiguities->raised[i];
	}
	ambiguities->news = false;
	return true;
}

bool
ambiguities_advise(const struct ambiguities *ambiguities, struct report *report)
{
	for (size_t i = 0; i < AMBIGUITY_KINDS; i++)
		if (ambiguities->raised[i] && rows[i].subject <= FORM)
			report_extend(report, "%s", rows[i].other);
	if (ambiguities->flat)
		report_extend(report, "%s", flat);
	return false;
}
