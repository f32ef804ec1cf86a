/*
 * A user's step, as the functions that the algorithms call. glue.c writes them; tests have their
 * own.
 */
#ifndef STEP_STEPPER_H
#define STEP_STEPPER_H

#include "base/threads.h"
#include "step/space.h"

/*
 * Where a step can fail, a fault is 0 for none, or 1 plus the index of a state that left its range.
 */

/*
 * Steps `count` points. Their low and high 32 bits are in separate arrays, so that vector code
 * takes twice as many at a time; with at most 2^32 points, the high ones are not touched. For one
 * point it returns the fault. For more, it returns other than 0 if any has one.
 */
typedef unsigned block_function(const uint32_t *low, const uint32_t *high, uint32_t *to_low,
                                uint32_t *to_high, size_t count);

enum { WALK_MET = STATES_MOST + 1 };

/*
 * Takes up to `count` steps from points[0], stores the points after it, and returns how many. It
 * stops after a step that reaches either mark. It stops before one that has a fault, or from a
 * point that meets the user's condition, and then sets *stop to the fault or to WALK_MET.
 */
typedef size_t walk_function(uint64_t *points, size_t count, uint64_t mark, uint64_t other_mark,
                             unsigned *stop);

/*
 * Sets the states to *point, or with NULL runs the user's setup. Returns the point that they make.
 */
typedef uint64_t echo_function(const uint64_t *point, unsigned *fault);

struct stepper {
	const struct space *space;
	uint64_t last;     /* the greatest point */
	unsigned low_bits; /* 32, but less in tests, so that small maps have high bits too */
	bool hex;          /* messages show points so */

	/* A step keeps its state in global variables, so each thread has a copy of its own. */
	block_function *blocks[THREADS_MOST];
	unsigned copies;

	walk_function *walk;
	echo_function *echo;
};

static inline bool
stepper_is_wide(const struct stepper *stepper)
{
	return stepper->last >> stepper->low_bits > 0;
}

#endif
