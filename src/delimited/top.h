/* What the first rows of a table show: its dialect, its titles and heading, and its columns. */
#ifndef DELIMITED_TOP_H
#define DELIMITED_TOP_H

#include "delimited/rows.h"
#include "text/names.h"

/* A column as the user names it. */
struct column_choice {
	struct span heading; /* empty if it is named by its number */
	size_t index;        /* in that case */
};

/* Takes digits for a number from 1, and any other text for a heading. False for 0 or no text. */
bool column_choice_parse(struct column_choice *name, struct span text);

/* What the user has said of a table. Any field but the first two may be left zero. */
struct table_choice {
	const char *option;    /* the one that picks columns, for messages: "-c" */
	const char *advice;    /* ends the error for rows that nothing separates */
	const char *separator; /* or NULL */
	bool linked;     /* the columns are names and their parents, so headings may pick them */
	bool one_column; /* only the first is needed, so the rows may have no separator */
	bool hash_rows;  /* names may start with '#', even in the first row */
	const struct names *known; /* if set: a line that is one of these has only one cell */
	bool picked;
	struct column_choice columns[2];
	bool counted;     /* the user has said how many lines at the top are not data */
	uint64_t skipped; /* that number */
};

/* How much the first row looks like a heading. */
enum looks {
	LOOKS_DATA,
	LOOKS_WORDS,   /* two plain words */
	LOOKS_LIKELY,  /* one is usual, or the row is unlike those below it */
	LOOKS_HEADING, /* both are usual, or one stands above numbers */
	LOOKS_CERTAIN, /* the user has named one of its cells, or has skipped it */
};

struct table_top {
	struct dialect dialect;
	uint64_t first_line; /* of the first row, which may be the heading */
	uint64_t rule_line;  /* if a heading of two lines ends at a rule, its line; else 0 */
	enum looks looks;
	size_t indexes[2];   /* of the two columns */
	size_t likeliest[2]; /* the same, unless in a wide table another pair links more of the
	                        sample */
	bool picked;         /* by the user, or by the first row's words */
	bool reversed;       /* the first row's words have picked 2,1 */
	bool hash_names;     /* most rows start with '#' */
	size_t cells;        /* in a row, if the first is the heading */
	size_t widest;       /* the most cells in a row of the sample */
	size_t unheaded;     /* 1 if the first column is R's row names, which has no heading */
	char separator[2];   /* that of a line such as `sep=;` */
};

/* Looks at the start of the input, and consumes nothing: top.c. */
bool table_top_examine(struct table_top *top, struct input *in, const struct table_choice *choice);

/* How many cells of a row are this heading, in any letter case. Sets *index to one of them. */
size_t count_heading(const struct rows *rows, struct span heading, size_t *index);

struct cell_list {
	char text[MESSAGE_SIZE * 2 / 3];
};

/* A row's cells, for a message. */
struct cell_list list_cells(const struct rows *rows);

/* What a name is like. A heading or a footer is of a lower kind than the names of most tables. */
enum name_kind {
	KIND_WORDS,
	KIND_CODE, /* it has a digit, '/' or '@', as E104 and addresses have */
	KIND_NUMBER,
	NAME_KINDS
};

static inline enum name_kind
name_kind(struct span name)
{
	size_t at = 0;

	while (at < name.size && name.at[at] >= '+' && name.at[at] <= '9' && name.at[at] != '/')
		at++;
	if (at == name.size)
		return KIND_NUMBER;
	for (at = 0; at < name.size; at++)
		if ((name.at[at] >= '/' && name.at[at] <= '9') || name.at[at] == '@')
			return KIND_CODE;
	return KIND_WORDS;
}

/* A sorted table may open with many roots, which show little of its dialect. */
enum { SAMPLE_ROWS = 2000, TITLES_MOST = 10 };

/* The first rows, to be read as often as need be before the table itself is: dialect.c. */
struct sample {
	struct table_top *top; /* each pass starts at its first line, and reads in its dialect */
	const struct input *source;
	bool hash_first;  /* the first row may start with '#' */
	struct rows rows; /* holds the row at hand */
	size_t count;     /* of rows in this pass, that one included */
	struct input in;
	struct report ignored; /* faults in the rows are left to the real reading */
};

/* Begins a pass. */
void sample_start(struct sample *sample);

/* Moves to the first line of the next row, and leaves it unsplit. False at the sample's end. */
bool sample_next_line(struct sample *sample);

/* Reads and splits the next row that is not empty. */
bool sample_next_row(struct sample *sample);

/* Completes the dialect, whose separator is given or NULL. Fails if nothing separates the rows. */
bool dialect_find(struct sample *sample, const struct table_choice *choice, struct report *report);

#endif
