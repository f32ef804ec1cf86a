/* Questions about where a map leads, answered one a line. Points are labelled from `base`. */
#ifndef ANSWER_QUERIES_H
#define ANSWER_QUERIES_H

#include "base/allowance.h"
#include "io/output.h"
#include "map/map.h"
#include "text/lexer.h"

enum question {
	ASK_DESTINATION, /* x k: where k steps lead */
	ASK_DISTANCE,    /* x y: the fewest steps between them, or -1 */
};

/* The memory that an orbit and that queries take, the map included. */
extern const struct appetite orbit_appetite, queries_appetite;

/* The orbit of a point, up to just before its first repeat. */
bool queries_orbit(const struct map *map, unsigned base, uint64_t label, struct output *out);

/* Answers each line of the input in O(log n), after linear work. */
bool queries_answer(const struct map *map, unsigned base, enum question question,
                    struct lexer *lexer, struct output *out);

#endif
