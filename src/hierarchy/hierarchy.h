/* A table that is held whole: the forest that its rows make, and the cells of each point. */
#ifndef HIERARCHY_HIERARCHY_H
#define HIERARCHY_HIERARCHY_H

#include "delimited/table.h"
#include "map/shape.h"
#include "text/decimals.h"

/* The rows of one file, where they lie in its input. */
struct held_rows {
	struct input in;
	struct columns *columns; /* as reading left them */
	bool headed;             /* row 0 is the heading */
	uint64_t count;
	uint64_t *places; /* each a rows_place() */
	uint32_t *points; /* NULL if each row below the heading is the next point */
	uint64_t *lines;  /* NULL in the main table, which has table_line() */
};

/* The bytes of a row, less its line end. */
static inline struct span
held_row(const struct held_rows *held, uint64_t row)
{
	return (struct span){ (const char *)held->in.buffer + held->places[row] / ROW_MOST,
		              held->places[row] % ROW_MOST };
}

/* NO_POINT for a row that counts for none. */
static inline uint32_t
held_point(const struct held_rows *held, uint64_t row)
{
	if (held->points)
		return held->points[row];
	return row == 0 && held->headed ? NO_POINT : (uint32_t)(row - held->headed);
}

/* Splits a row into cells, which last until the next is split. */
const struct rows *held_split(struct held_rows *held, uint64_t row);

/*
 * Start it zeroed, and open own.in. It lasts until the tool ends, as does all that is made from it.
 */
struct hierarchy {
	struct table table;
	struct shape shape;
	struct upstream upstream;
	struct held_rows own, joined;
	struct columns joined_columns;
	uint64_t longest_row; /* in bytes, with any lines above it that are not rows */
	char **copies;        /* of the cells that the input spells with escapes */
	uint64_t copy_count;
	char decimal_mark;        /* as the user gave it, or 0 */
	uint32_t *counts, *ranks; /* each NULL until it is asked for */
};

/* Reads the table. Unless the choice is lenient, it refuses a loop. */
bool hierarchy_read(struct hierarchy *hierarchy, const struct link_choice *choice);

/* Reads joined.in, a table whose first column names points. The index must have been kept. */
bool hierarchy_join(struct hierarchy *hierarchy);

static inline uint32_t
hierarchy_depth(const struct hierarchy *hierarchy, uint64_t point)
{
	return hierarchy->shape.places[point].tail;
}

static inline uint32_t
hierarchy_root(const struct hierarchy *hierarchy, uint64_t point)
{
	return hierarchy->shape.cycles[hierarchy->shape.places[point].cycle].root;
}

/* forest_ranks(). */
const uint32_t *hierarchy_ranks(struct hierarchy *hierarchy);

/* upstream_counts(). */
const uint32_t *hierarchy_counts(struct hierarchy *hierarchy);

/* A new array of the first row of each point that has one. */
uint32_t *hierarchy_first_rows(const struct hierarchy *hierarchy);

/* The line of a point's first row, or for NO_POINT, of the heading. It takes a pass. */
uint64_t hierarchy_line(const struct hierarchy *hierarchy, uint32_t point);

/* The loop through a point, for a message. */
struct cell_list hierarchy_list_loop(const struct hierarchy *hierarchy, uint32_t point);

/* Prints the counts of a table that was read leniently, and each problem. Returns how many there
 * are: check.c. */
uint64_t hierarchy_check(struct hierarchy *hierarchy, struct output *out);

/* The cells of a column, for each point: cells.c. */

struct column {
	struct held_rows *held;
	size_t index;
};

/*
 * Finds a column by its number or heading, or a joined one as j2. Fails unless there is just one.
 */
bool column_find(struct column *column, struct hierarchy *hierarchy, struct span name);

/* Whether some column has that heading. */
bool column_exists(struct hierarchy *hierarchy, struct span heading);

/* A new array. A point with several rows has the first of their cells that is not empty. */
struct span *point_cells_read(struct hierarchy *hierarchy, struct column column);

/* A new set of the points that have a row with this cell. */
uint64_t *points_with_cell(const struct hierarchy *hierarchy, struct column column,
                           struct span cell);

/* Adds up each point's numbers. `given` is a set that gains the points that have any. */
bool point_numbers_read(struct decimals *numbers, uint64_t *given,
                        const struct hierarchy *hierarchy, struct column column);

/* Headings, no two of which are alike in any letter case. Start it zeroed. */
struct heading_list {
	struct span *at;
	char **texts; /* the arrays that hold them */
	size_t count;
	struct names taken; /* the same in small letters */
};

/* Appends one, with _2, _3 and so on after it if it is taken. */
void heading_list_add(struct heading_list *headings, struct span heading);

/* Appends the cells of a heading, after an empty one for each column that it lacks. */
void heading_list_add_row(struct heading_list *headings, const struct rows *rows, size_t unheaded);

void heading_list_free(struct heading_list *headings);

#endif
