/* A foreign file while it is read: what a format's load() works with. */
#ifndef FORMAT_LOAD_SOURCE_H
#define FORMAT_LOAD_SOURCE_H

#include "format/load/ambiguity.h"
#include "format/load/pending.h"
#include "text/heading.h"

/* What a tool does with its maps, as far as their reading must know. */
struct read_needs {
	struct memory_cost cost; /* for each point; a record that is too large for it is refused */
	bool titled;             /* it uses the titles of records, as in a := (1,2) */
	bool positional;         /* it turns labels into positions, so a guessed base gets a note */
	bool labelled;           /* it prints the labels of points */
};

struct read_options {
	const struct format *format; /* NULL to detect it */
	int base;                    /* of a foreign file, or NO_BASE */
	bool padded;
	uint64_t size; /* to pad each record to */
	struct read_needs needs;
};

/*
 * A load() of text starts with the first token of the data at hand, and reads to the end. On the
 * way it may hand the pending records over: see handover.h.
 */
struct source {
	const struct read_options *options;
	struct input *in;
	struct lexer *lexer; /* NULL for a binary file */
	struct pending *pending;
	struct ambiguities ambiguities;
	unsigned advice; /* for any error in its text, as advice_for() gives it */

	/* What stood above the data. */
	bool (*announced)(struct source *source); /* the reader that it calls for, if any */
	struct headings headings;
	size_t heading_cells;   /* cells in the last of them */
	bool heading_separated; /* commas or semicolons part those */
	bool heading_reversed;  /* they name the successors first, as `to,from` does */

	uint64_t columns; /* of bare numbers that were read as columns, or 0 */
	bool may_be_flat; /* the records are lists in brackets, or an array's rows */

	/* Builds the pending record at this index, and has the tool use it. */
	bool (*take)(struct source *source, uint64_t index);
	bool base_known;
	uint64_t examined; /* pending records that are known not to show the base */
	uint64_t handed;   /* records that were handed over, and are no longer pending */
	enum raw_kind last_handed;
};

/*
 * Tells memory_expect() the most that the rest of the input can need, if its size is known.
 * `many` says that it may hold a record for every two numbers.
 */
void source_expect(const struct source *source, bool many);

/* How many records have been opened, pending or handed over. */
static inline uint64_t
source_count(const struct source *source)
{
	return source->handed + source->pending->record_count;
}

/* lexer_refuse_number() where a point should be. */
bool source_refuse_point(const struct lexer *lexer, const char *expected);

/* After the last number of a file: fails unless the token is the end of the input. */
bool source_check_end(const struct lexer *lexer);

/* Whether -f names a format with any of these of `enum format_trait`. */
static inline bool
source_has(const struct source *source, unsigned traits)
{
	return source->options->format && source->options->format->traits & traits;
}

#define ROOT_ADVICE "if it marks a root, use -f parents for a list, or table2succ for a table"

#endif
