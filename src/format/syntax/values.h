/* The values that notation.c finds: lists, tables of C, cycles, and lists of those. */
#ifndef FORMAT_SYNTAX_VALUES_H
#define FORMAT_SYNTAX_VALUES_H

#include "format/load/source.h"
#include "format/syntax/declaration.h"

/* The successors in order, in one pair of brackets. */

/*
 * Adds numbers, or a range of GAP's, to the last record. It starts at the first token inside the
 * bracket, and ends with `closer` as the token.
 */
bool list_read(struct source *source, const char *closer);

/* Adds the numbers from the token on to the last record, or a first. Semicolons may part them. */
bool list_read_more(struct source *source, int usual_base);

/* Adds fixed points to the last record until it has `size`. It fails unless that counts from 0. */
bool list_pad(struct pending *pending, uint64_t size, uint64_t line);

/*
 * Whether R's printed vector starts at the token: `[1] 3 1 2`, with an index before each line. As
 * an item of one of R's lists, it has a line such as `[[2]]` above it.
 */
bool list_is_numbered(struct lexer *lexer);

/* Reads such a vector as a new record, and checks its indexes. */
bool list_read_numbered(struct source *source);

/* Reads a C initialiser as one record, from the first token inside its brace to past its end. */
bool c_table_read(struct source *source, const struct declaration *declaration, uint64_t line);

/* Disjoint cycles in round brackets: (1,4,3,5)(6,7). */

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
	bool assigned;     /* `=` comes before it, as before a tuple in Python */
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

/* Closes the cycle whose points are the pending labels from `first` on. */
bool cycles_close(struct pending *pending, uint64_t first);

/* A list of lists is read as a record each. These are the other things that it may be. */

struct nesting {
	uint64_t first; /* the record that is its first item, counted through the whole file */
	bool spaced;    /* a space follows its opening bracket, as GAP prints */
};

/* Whether the items so far show that each item is a record, whatever follows. */
bool nesting_is_records(const struct source *source, const struct nesting *nesting);

/*
 * Looks over a list whose items have just been read. A column, such as [[2],[0],[1]], becomes one
 * record. With `guessed`, items that could be the pairs or cycles of one map raise an ambiguity;
 * `tuples` of them are cycles that are spaced as Python prints.
 */
void nesting_finish(struct source *source, struct nesting nesting, bool guessed, uint64_t tuples);

#endif
