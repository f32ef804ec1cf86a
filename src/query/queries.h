/* Files of questions about a map, answered one a line. */
#ifndef QUERY_QUERIES_H
#define QUERY_QUERIES_H

#include "query/walks.h"

enum question {
	ASK_DESTINATION, /* x k: where k steps lead */
	ASK_DISTANCE,    /* x y: the fewest steps between them, or -1 */
	ASK_MEETING,     /* x y: where their walks meet and the steps of each, or -1 */
	ASK_ORBIT,       /* x: its orbit, or where a given number of steps lead */
};

/* The memory that a file of queries takes, the map and any weights included. */
struct memory_cost queries_cost(bool weighted);

/*
 * Answers each line of the input in O(log n) and the time to print, after linear work. `steps` is
 * for ASK_ORBIT, and may be NULL.
 */
bool queries_answer(struct query_map *subject, enum question question, const struct numeral *steps,
                    struct lexer *lexer, struct output *out);

#endif
