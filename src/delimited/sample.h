/* The first rows of a table, to be read as often as need be before the table itself is. */
#ifndef DELIMITED_SAMPLE_H
#define DELIMITED_SAMPLE_H

#include "delimited/rows.h"

struct sample {
	struct dialect dialect; /* in which the next pass reads */
	uint64_t first_line;    /* at which it starts */
	struct rows rows;       /* holds the row at hand */
	size_t count;           /* of rows in this pass, that one included */

	const struct decoder *source;
	struct decoder decoder;
	struct input in;
	struct report unreported;
};

/* Brings the start of the input to hand. Nothing of it is consumed. */
void sample_open(struct sample *sample, const struct decoder *source);

/* Returns false if a pass failed for memory. Faults in the rows are left to the real reading. */
bool sample_close(struct sample *sample);

/* Begins a pass. */
void sample_start(struct sample *sample);

/* Reads the first line of the next row, and leaves it unsplit. False at the end of the sample. */
bool sample_next_line(struct sample *sample);

/* Reads and splits the next row that is not empty. */
bool sample_next_row(struct sample *sample);

#endif
