/*
 * Questions about the orbit of a linear step, answered with no walk. The algebra is learned by
 * running the step, and checked on samples: a special case that none of those meets is left to
 * step/branches.h.
 * Each function is false after an error, which is also how it says that it cannot answer.
 */
#ifndef LINEAR_JUMP_H
#define LINEAR_JUMP_H

#include "base/numeral.h"
#include "linear/system.h"

struct jumper;

/* Learns the step, or refuses it with NULL. The arguments must outlast the jumper. */
struct jumper *jump_learn(const struct system *system, const uint64_t *start,
                          struct report *report);
void jump_free(struct jumper *jumper);

/* The size of a number of steps; or if that is too long to write, another with the same effect. */
bool jump_count(struct jumper *jumper, const struct numeral *steps, struct big *count);

/* The state after so many steps, or with `back`, before them. That needs a start on its cycle. */
bool jump_to(struct jumper *jumper, const struct big *steps, bool back, uint64_t *state);

/* The same, for the state from which one step forwards completes them. They are not 0. */
bool jump_short_of(struct jumper *jumper, const struct big *steps, bool back, uint64_t *state);

bool jump_tail(struct jumper *jumper, uint64_t *tail);

/* Gives the cycle; or clears *exact, and gives a multiple of it. */
bool jump_cycle(struct jumper *jumper, struct big *cycle, bool *exact);

/* The fewest steps to a state. Clears *met if there are none. */
bool jump_distance(struct jumper *jumper, const uint64_t *target, struct big *steps, bool *met);

/* Trying the algebra at states where the step may do something else: probe.c. */

/* A value that a word is to have, before a round or after it. */
struct demand {
	size_t word;
	uint64_t value;
	bool after;
};

enum probe_outcome {
	PROBE_HOLDS,
	PROBE_BREAKS,    /* the step does not follow the algebra */
	PROBE_OFF_CYCLE, /* the walk never meets the demands */
	PROBE_MISSED,    /* no state was found this time */
};

/* Tries a round from a random state that meets the demands. Gives that state, and the next. */
enum probe_outcome probe_round(struct jumper *jumper, const struct demand *demands, size_t count,
                               uint64_t *state, uint64_t *next);

/* Whether a round of the tail breaks the algebra, from values that the cycle may have too. */
bool probe_tail_breaks(struct jumper *jumper);

struct probe_plan {
	uint64_t steps;  /* of a round */
	uint64_t rounds; /* that are worth trying; 0 if the answers do not rest on an algebra */
};

struct probe_plan probe_plan(const struct jumper *jumper);

#endif
