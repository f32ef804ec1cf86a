/* Telling a table's heading from a row of data, by its looks. */
#ifndef DELIMITED_HEADING_H
#define DELIMITED_HEADING_H

#include "delimited/sample.h"

/*
 * How much a first row looks like a heading. Short of certainty, a reader still takes it for data
 * if it names a point: successors.c asks whether its names recur, and query/weights.c asks the map.
 */
enum heading {
	HEADING_NONE,
	HEADING_POSSIBLE, /* two plain words: data, with a note */
	HEADING_LIKELY,   /* one is usual, or another column has a word above numbers: a note */
	HEADING_PLAIN,    /* both are usual, or one stands above numbers */
	HEADING_CERTAIN,  /* the user has named one of its cells */
};

/* Whether a cell is a usual spelling of a missing value, such as NULL or -1. */
bool is_missing_value(struct span cell);

/* Whether a heading is made of usual words, such as `id`, `parent_id` or `Old URL`. */
bool heading_is_usual(struct span cell);

/* Whether it starts with a word for a successor, such as `parent` or `to`. */
bool heading_means_successor(struct span cell);

/* Judges the sample's first row, of which these two columns are used. */
enum heading heading_judge(struct sample *sample, const size_t columns[2]);

#endif
