/*
 * Any list of small numbers is a valid map, so a misread looks like an answer. A reader that passes
 * over a second reading, one that is valid and gives another answer, records an ambiguity. Unless
 * an option has settled it, each becomes a message that names that reading and its option. That is
 * an error if the file's own form points there, and a note if only its values happen to fit.
 */
#ifndef FORMAT_LOAD_AMBIGUITY_H
#define FORMAT_LOAD_AMBIGUITY_H

#include "base/report.h"

/* ambiguity.c has a row for each. */
enum ambiguity {
	AMBIGUITY_COUNT_ABOVE,
	AMBIGUITY_NAME_ABOVE,
	AMBIGUITY_NUMBERING,
	AMBIGUITY_TUPLE_AS_CYCLE,
	AMBIGUITY_ITEMS_AS_PAIRS,
	AMBIGUITY_LISTS_AS_CYCLES,
	AMBIGUITY_TUPLES_AS_CYCLES,
	AMBIGUITY_DIGITS_AS_POINTS,
	AMBIGUITY_GAP_WRAPPING,
	AMBIGUITY_NAUTY_WRAPPING,
	AMBIGUITY_ROWS_AS_RECORDS,
	AMBIGUITY_MATRIX,
	AMBIGUITY_COUNT_AS_PARENT,
	AMBIGUITY_ROWS_AS_PARENTS,
	AMBIGUITY_COLUMN_AS_RECORD,
	AMBIGUITY_WIDE_ENTRIES,
	AMBIGUITY_BASE_OF_COUNTED,
	AMBIGUITY_BASE_OF_PADDED,
	AMBIGUITY_BASE_OF_CYCLES,
	AMBIGUITY_KINDS
};

/* Start it zeroed. */
struct ambiguities {
	bool raised[AMBIGUITY_KINDS], noted[AMBIGUITY_KINDS];
	bool news;                       /* one has been raised since the last notes */
	uint64_t lines[AMBIGUITY_KINDS]; /* where each first arose */
	bool flat; /* all the numbers make a map too, so messages about lists name -f flat */
};

void ambiguity_raise(struct ambiguities *ambiguities, enum ambiguity ambiguity, uint64_t line);

/* What is known once the base is decided, and may make an ambiguity needless. */
struct certainty {
	bool everything; /* the user has named both the format and the base */
	bool base;       /* the user has named the base, or a label shows it */
	bool labels;     /* the tool prints labels as it read them, so a wrong base does no harm */
};

/* Gives the message of each ambiguity that was raised and is still open, once in a file. */
bool ambiguities_note(struct ambiguities *ambiguities, struct certainty certainty,
                      struct report *report);

/* No notes follow an error, so this adds the other readings to the error. Returns false. */
bool ambiguities_advise(const struct ambiguities *ambiguities, struct report *report);

#endif
