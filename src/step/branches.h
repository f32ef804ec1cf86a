/*
 * Whether a jump may pass over a rare branch, such as `if (x == 0) x = 1`, which no sample meets.
 *
 * A second build of the step, which reports its comparisons, is run from random states at which the
 * algebra holds. A comparison is settled if those have shown all that it can do. If not, and it is
 * of a word of the state with a constant, the word is given the values around that constant, and
 * any comparisons that this brings to light are judged in turn.
 */
#ifndef STEP_BRANCHES_H
#define STEP_BRANCHES_H

#include "linear/jump.h"
#include "step/runner.h"

enum branch_verdict {
	BRANCHES_SETTLED,
	BRANCHES_UNSETTLED,
	BRANCHES_SPECIAL,    /* the algebra is seen to fail at a state that the walk may come to */
	BRANCHES_UNREPORTED, /* the second build reports nothing, or is not the same step */
};

/* `traced` has been set up. The step may crash or print, so call it in a worker. */
enum branch_verdict branches_judge(const struct runner *runner, struct jumper *jumper,
                                   const struct stepper *traced);

#endif
