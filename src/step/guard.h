/* The checks that a step is a function of its listed states, and keeps to their ranges. */
#ifndef STEP_GUARD_H
#define STEP_GUARD_H

#include "step/stepper.h"

/* A point as messages show it. */
struct point_text {
	char text[24];
};

struct point_text guard_point(const struct stepper *stepper, uint64_t point);

/* Checks that some points read back as they were set. It runs no step. */
bool guard_states(const struct stepper *stepper, struct report *report);

/* Some points, and where the block function took them at the start. Start it zeroed. */
struct samples {
	uint32_t *halves; /* of the points and of their successors */
	size_t count;
};

/* Runs samples forwards and backwards. It notes a step that moves none of them. */
bool guard_begin(struct samples *samples, const struct stepper *stepper, struct report *report);

/* Runs them once more after the work, to catch hidden state that changes slowly, and frees them. */
bool guard_end(struct samples *samples, const struct stepper *stepper, struct report *report);

/* These record an error, and return false. */

bool guard_refuse_fault(const struct stepper *stepper, uint64_t point, unsigned fault,
                        struct report *report);

/* After any fault of the block function: finds the least point that has one. */
bool guard_refuse_least_fault(const struct stepper *stepper, struct report *report);

bool guard_refuse_hidden_state(struct report *report);

void guard_note_unchanged(struct report *report);

#endif
