/*
 * Walking with a condition that has side effects, such as `next() == 5`, and undoing them.
 *
 * The compiled code puts back the listed states. To save and put back all other variables at every
 * step would be slow, so that is done only for the bytes that are known to change: at first, none.
 * Now and then the rest are compared with their values at the start. If any has changed, more bytes
 * are kept, and the walk is void: the caller starts it again, from a copy of the process.
 */
#ifndef STEP_CONDITION_H
#define STEP_CONDITION_H

#include "step/runner.h"

struct condition {
	const struct runner *runner;
	uint64_t steps, next_check;
	bool widened; /* so the walk is void */
	struct kept_bytes {
		struct kept_span {
			size_t begin, end; /* within a region of the step's variables */
		} spans[16];
		size_t count;
		uint8_t *values; /* the region as at the start, but for the kept bytes */
	} kept[STEP_REGIONS];
};

void condition_open(struct condition *condition, const struct runner *runner);
void condition_close(struct condition *condition);

/* Runs the condition at a state, and puts back the kept bytes. */
bool condition_holds(struct condition *condition, uint64_t *state);

/* As the stepper's run(). It also stops with WALK_MET when the walk is void. */
uint64_t condition_run(struct condition *condition, uint64_t *state, uint64_t count,
                       struct lookout *lookout, unsigned *stop);

/* Compares now, as must be done when a walk ends. It leaves the states at the start. */
void condition_check(struct condition *condition);

#endif
