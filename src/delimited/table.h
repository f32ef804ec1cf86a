/*
 * A table of names and their parents, as a map. What a row means can depend on any other: `NA` is a
 * point if it has a row, and a first row is data if its names come again. So links.c first reads
 * all the rows as pairs of numbers, and table.c then judges them. parents.c judges the parents that
 * have no row.
 */
#ifndef DELIMITED_TABLE_H
#define DELIMITED_TABLE_H

#include "delimited/columns.h"
#include "map/forest.h"
#include "text/names.h"

/* What to do with a name whose rows give it two parents. */
enum conflict { CONFLICT_REFUSE, CONFLICT_FIRST, CONFLICT_LAST };

struct link_choice {
	struct table_choice table;
	const char *const
		*marks; /* parents that mean "none". An empty one turns the usual ones off */
	size_t mark_count;
	enum conflict conflict;
	bool keeps_rows;  /* the input is held whole, so that its rows can be printed */
	bool keeps_index; /* table_find() will be called */
	bool lenient;     /* the caller reports second and missing parents itself */
};

/* What is known of a row. */
struct row_facts {
	unsigned no_parent : 1; /* its parent is empty, or a mark */
	unsigned doubtful : 1;  /* as in struct columns */
	unsigned disabled : 1;  /* it looks like a row that was made a comment */
	unsigned role : 3;      /* an enum row_role */
	unsigned cells : 24;
};

enum row_role {
	ROW_DATA,
	ROW_REPEAT,  /* it gives a name the parent that another row gave it */
	ROW_DROPPED, /* it gives another parent */
	ROW_HEADING,
	ROW_COMMENT,
};

struct table {
	/* The points are in the order of their rows. Then come the parents with no row, as roots.
	 */
	struct map map;
	uint64_t points_with_rows;
	struct names names;    /* of the points and of others, such as marks, by first mention */
	uint32_t *point_names; /* the number of each point's name */
	uint32_t *name_points; /* the reverse, for a name that is a point */
	bool headed;           /* the first row is the heading */
	bool says_id;          /* the heading of the names ends in `id`, and does not say child */
	bool marks_roots;      /* some row has no parent */

	uint64_t row_count;
	struct row_facts *facts;
	uint64_t *has_row; /* a set of names */
	/* The first parent, such as NA, that is taken for a mark but may be a name. */
	struct {
		uint32_t name;
		uint64_t line;
	} doubtful_mark;
	uint32_t *links;      /* row i's name, then its parent, at 2i */
	uint64_t *row_places; /* if rows are kept: each a rows_place() */
	struct line_jump {
		uint64_t row, line;
	} * jumps; /* the rows that are not on the line after the row before */
	uint64_t jump_count;

	const struct link_choice *choice;
	struct columns columns;
	size_t start;   /* if rows are kept: the offset of the first line */
	uint8_t *spare; /* if rows are kept: room for names that the input does not spell out */
	size_t spare_used;
	struct report *report;
};

/* Reads the whole input, which must outlive it if rows are kept. Free it even if this fails. */
bool table_read(struct table *table, struct input *in, const struct link_choice *choice);
void table_free(struct table *table);

/* Frees `links`, and unless the index is kept, `name_points`. */
void table_free_links(struct table *table);

static inline struct span
table_name(const struct table *table, uint64_t point)
{
	return names_at(&table->names, table->point_names[point]);
}

/* Moves the points' names to a list of their own, in order and with no index. */
void table_take_names(struct table *table, struct names *names);

/* The point that has a name, or for one such as 7.0, its value; or NO_POINT. */
uint32_t table_find(const struct table *table, struct span name);

uint64_t table_line(const struct table *table, uint64_t row);

static inline bool
table_is_data(const struct table *table, uint64_t row)
{
	return table->facts[row].role < ROW_HEADING;
}

/* The rest is for the reader's own files. */

static inline enum name_kind
links_kind(const struct table *table, uint64_t row)
{
	return name_kind(names_at(&table->names, table->links[2 * row]));
}

/* Whether a row has no separator, but holds what may have been meant for one. */
bool links_unparted(const struct table *table, uint64_t row);

bool links_read(struct table *table, struct input *in);

/* The number of a name, which is added if it is new. */
bool links_add_name(struct table *table, struct span name, uint32_t *number);

/* Links each row to the name that its parent stands for, as `7.0` does for `7`; or for a mark, to
 * itself. */
bool parents_interpret(struct table *table);

/* Once the heading is known: settles whether 0 is a mark. */
void parents_settle_zero(struct table *table);

/* Once the map is made: refuses or notes parents that have no row. */
bool parents_check(struct table *table);

#endif
