/* Maps as programs print them: lists in brackets and cycles, perhaps named, wrapped or listed. */
#ifndef FORMAT_SYNTAX_NOTATION_H
#define FORMAT_SYNTAX_NOTATION_H

#include "format/load/source.h"

/* What is known beforehand. Under the last four, unknown words and wrappers are passed over. */
enum reading {
	READ_ANY,
	READ_ROWS,     /* a record a line, which may be bare numbers */
	READ_INDENTED, /* cycles; a record goes on in lines that are indented further */
	READ_LISTS,
	READ_FLAT, /* the same, but the numbers in any brackets go into one record */
	READ_CYCLES,
	READ_CYCLE_LISTS, /* each innermost list or tuple is a cycle */
};

/* Whether the line at hand is notation, and not bare numbers. */
bool notation_starts(struct lexer *lexer);

/* Reads from the token to the end of the input. */
bool notation_load(struct source *source, enum reading reading);

/* What every format of lists does: reads notation as lists, or all bare numbers as one. */
bool notation_load_lists(struct source *source);

#endif
