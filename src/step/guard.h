/* The checks that a step is a function of its listed states, and keeps to their ranges. */
#ifndef STEP_GUARD_H
#define STEP_GUARD_H

#include "step/stepper.h"
#include "step/workers.h"

/* A point as messages show it. */
struct point_text {
	char text[24];
};

struct point_text guard_point(const struct stepper *stepper, uint64_t point);

/* A hash of all the variables of the user's code. */
uint64_t guard_fingerprint(const struct stepper *stepper);

/* Whether one of the stepper's proofs succeeds. It runs the step from the words. */
bool guard_is_proved(proof_function *prove, const uint64_t *words);

/* The checks on the workers of a block function. Set the first two members, and zero the rest. */
struct guard {
	const struct stepper *stepper;
	struct report *report;
	uint32_t *halves; /* of some sample points, and of their successors at the start */
	size_t count;
	uint64_t fingerprint; /* after the samples */
	bool compares;        /* a worker whose fingerprint differs is still worth a note */
};

/* Checks the states, and runs samples forwards and backwards. It notes a step that moves none. */
bool guard_begin(struct guard *guard);
void guard_free(struct guard *guard);

/*
 * As workers_run(). Which fault a worker meets first is chance, so after any, this process runs the
 * points in order, and the error or the crash is that of the first that fails.
 */
bool guard_run(struct guard *guard, worker_function *work, void *job, size_t size);

/* Stops each worker, once it has run the samples again to catch slowly changing hidden state. */
bool guard_stop(struct guard *guard);

/* These record an error, and return false. */

bool guard_refuse_fault(const struct state *state, const char *from, struct report *report);
bool guard_refuse_read_back(const struct state *state, const char *point, struct report *report);
bool guard_refuse_hidden_state(struct report *report);

/* For variables that change but are not listed, and that the step is not proved to ignore. */
void guard_note_unlisted(struct report *report);

/* Tabulating: tabulate.c. */

/* Gets the successors of the next points. False stops the work. */
typedef bool successors_taker(void *context, const uint32_t *successors, size_t count);

/* Gives take() the successor of every point in turn, in a space of at most 2^32. */
bool tabulate(struct guard *guard, successors_taker *take, void *context);

#endif
