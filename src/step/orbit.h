/* Questions about the one orbit of a step, in constant memory. Each checks for hidden state too. */
#ifndef STEP_ORBIT_H
#define STEP_ORBIT_H

#include "base/numeral.h"
#include "step/condition.h"

struct orbit_shape {
	uint64_t tail, cycle;
	uint64_t root; /* only if the states are numbered, and the glue is `rooted` */
};

bool orbit_find_shape(struct runner *runner, struct orbit_shape *shape);

/*
 * Moves a state of the walk to one step short of where so many lead; the number is not 0. A
 * negative one needs a state on the cycle. Only with `checks` does it look for hidden state.
 */
bool orbit_approach(struct runner *runner, uint64_t *state, const struct numeral *steps,
                    bool checks);

/* The fewest steps to a state. Clears *met if there are none. */
bool orbit_distance(struct runner *runner, const uint64_t *target, uint64_t *steps, bool *met);

/* Where the user's condition holds: matches.c. */

/*
 * The fewest steps until it does. Clears *met if it never does. It fails where the listed states
 * repeat, but the condition may depend on other variables that do not.
 */
bool matches_find_first(struct runner *runner, uint64_t *steps, bool *met);

/* Gets a point, while the variables are as the walk has left them there. */
typedef void match_taker(uint64_t steps, const uint64_t *state);

/* Gives each such point of the orbit, once. */
bool matches_list(struct runner *runner, match_taker *take);

/* The walker that all of those use. */

struct walker {
	struct runner *runner;
	uint64_t *at, *mark;  /* next to each other */
	const uint64_t *goal; /* a second mark, which does not move */
	uint64_t steps;
	uint64_t marked; /* the steps to the mark */
	uint64_t cycle;  /* 0 until it comes back to the mark, or to the goal as its start */
	bool seeks;      /* the goal is not its start */
	uint64_t least, least_before; /* of the points since the mark, and of those before */

	bool tests, met;             /* it stops where the condition holds; and has done so */
	struct condition *condition; /* if set, it undoes the effects of each test */
};

/* `room` is for two states. With no target, the goal is `from`, which must last. */
struct walker walker_start(struct runner *runner, uint64_t *room, const uint64_t *from,
                           const uint64_t *target);

/* Takes so many more steps, unless it meets the condition. */
bool walker_take(struct walker *walker, uint64_t count);

/* Walks on until it has taken `most` steps in all, or meets the condition, the goal or its mark. */
bool walker_find_cycle(struct walker *walker, uint64_t most);

/* For a walker from the start that has found its cycle. */
bool walker_find_tail(struct walker *walker, uint64_t *tail);

#endif
