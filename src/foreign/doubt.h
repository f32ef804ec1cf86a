/*
 * Any list of small numbers is a valid map, so a misread looks like an answer. A reader that passes
 * over a second reading, one that is valid and gives another answer, records a doubt. Unless an
 * option has settled it, each doubt becomes a note that names that reading and the way to it.
 */
#ifndef FOREIGN_DOUBT_H
#define FOREIGN_DOUBT_H

#include "base/report.h"

/* doubt.c has a row for each. */
enum doubt {
	DOUBT_COUNT_ABOVE,
	DOUBT_NAME_ABOVE,
	DOUBT_ITEMS_AS_PAIRS,
	DOUBT_LISTS_AS_CYCLES,
	DOUBT_TUPLES_AS_CYCLES,
	DOUBT_DIGITS_AS_POINTS,
	DOUBT_GAP_WRAPPING,
	DOUBT_NAUTY_WRAPPING,
	DOUBT_CONDITIONAL,
	DOUBT_ROWS_AS_RECORDS,
	DOUBT_COLUMN_AS_RECORD,
	DOUBT_WIDE_ENTRIES,
	DOUBT_BASE_OF_COUNTED,
	DOUBT_BASE_OF_PADDED,
	DOUBT_BASE_OF_CYCLES,
	DOUBT_KINDS
};

/* Start it zeroed. */
struct doubts {
	bool raised[DOUBT_KINDS];
	uint64_t lines[DOUBT_KINDS]; /* where each first arose */
};

void doubt_raise(struct doubts *doubts, enum doubt doubt, uint64_t line);

/* What is known once a file is read, and may make a doubt needless. */
struct certainty {
	bool everything; /* the user has named both the format and the base */
	bool base;       /* the user has named the base, or a label shows it */
	bool labels;     /* the tool prints labels as it read them, so a wrong base does no harm */
};

/* Gives a note for each doubt that was raised and is still open. */
void doubts_note(const struct doubts *doubts, struct certainty certainty, struct report *report);

/* An error silences the notes. So this gives what it should end in: "; " and a reading, or "". */
const char *doubts_hint(const struct doubts *doubts);

#endif
