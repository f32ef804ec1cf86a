/* Questions about where a map leads, answered one a line. */
#ifndef QUERY_QUERIES_H
#define QUERY_QUERIES_H

#include "base/numeral.h"
#include "base/wide.h"
#include "record/labels.h"
#include "text/lexer.h"

enum question {
	ASK_DESTINATION, /* x k: where k steps lead */
	ASK_DISTANCE,    /* x y: the fewest steps between them, or -1 */
};

/* A map as its user knows it. */
struct query_map {
	struct map map;
	struct record record;
	/* One for each point, or NULL. With them, a destination comes with a sum. */
	struct wide *weights;
};

/* The memory that a file of queries takes, or else one walk; the map and any weights included. */
struct memory_cost queries_cost(bool many, bool weighted);

/* The orbit of a point, up to just before its first repeat. */
bool queries_orbit(const struct query_map *subject, uint32_t x, struct output *out);

/* Where so many steps from a point lead. With weights, the steps are 0 to 2^64 - 1. */
bool queries_destination(const struct query_map *subject, uint32_t x, const struct numeral *steps,
                         struct output *out);

/* Answers each line of the input in O(log n), after linear work. */
bool queries_answer(const struct query_map *subject, enum question question, struct lexer *lexer,
                    struct output *out);

#endif
