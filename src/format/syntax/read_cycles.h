/* Disjoint cycles in round brackets: (1,4,3,5)(6,7). */
#ifndef FORMAT_SYNTAX_READ_CYCLES_H
#define FORMAT_SYNTAX_READ_CYCLES_H

#include "format/load/source.h"

/* What a line break between two cycles means. */
enum breaks {
	BREAKS_JOIN,    /* nothing */
	BREAKS_GUESS,   /* nothing, with an ambiguity, where GAP would wrap; else an error */
	BREAKS_LISTED,  /* the same with no ambiguity, since commas part the records of a list */
	BREAKS_PART,    /* a new record, unless it is dreadnaut's wrapping */
	BREAKS_OUTDENT, /* a new record, unless the next line is indented further */
};

/* What is known of a record before it is read. */
struct cycles_context {
	uint64_t line, column; /* of its first bracket */
	enum breaks breaks;
	/* The usual base where commas part the points, and where spaces do; or NO_BASE. */
	int comma_base, space_base;
	bool may_be_tuple; /* nothing has said that round brackets are cycles */
};

struct cycles_outcome {
	bool tuple;     /* the record is one cycle, spaced as Python prints a tuple */
	bool at_closer; /* the next line was not needed, so the last bracket is still the token */
};

/* Reads a record, from the first token inside its first bracket to past its last. */
bool cycles_read(struct source *source, struct cycles_context context,
                 struct cycles_outcome *outcome);

/* Adds a list to the last record as a cycle, from the first token inside it to past `closer`. */
bool cycles_add_list(struct source *source, const char *closer);

/* Whether the line at hand is a status line of dreadnaut's, such as `cpu time = 0.00`. */
bool cycles_at_status_line(struct lexer *lexer);

/* Closes the cycle whose points are the table's labels from `first` on. */
bool cycles_close(struct table *table, uint64_t first);

#endif
