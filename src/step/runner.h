/* A loaded step whose states are a row of words, as stepwalk runs it. */
#ifndef STEP_RUNNER_H
#define STEP_RUNNER_H

#include "linear/system.h"
#include "step/stepper.h"

enum { STATE_BYTES_MOST = 64 << 10 };

/* The user's variables, listed or not, as they were at one time. Start it zeroed. */
struct snapshot {
	struct region regions[STEP_REGIONS];
};

void snapshot_take(struct snapshot *snapshot, const struct stepper *stepper);
void snapshot_restore(const struct snapshot *snapshot, const struct stepper *stepper);
void snapshot_free(struct snapshot *snapshot);

struct runner {
	struct system system; /* first, so that its functions can find the rest */
	const struct stepper *stepper;
	struct report *report;
	struct value_type layouts[STATES_MOST];
	uint64_t bytes; /* that the states' ranges take */
	bool numbered;  /* there are at most 2^64 points */
	uint64_t last;  /* if so, the greatest */

	/* These are set by runner_open(). */
	uint64_t *lasts, *start, *spare;
	struct snapshot at_start;
	uint64_t foreign_hash; /* of memory outside its regions that the start points to */

	uint64_t most_steps; /* a walk that has not found its answer by then fails, with no error */
	void (*on_progress)(void); /* unless it is NULL, a walk calls it now and then */
	bool replayed;             /* replay_check() has run */
};

/* Finds the states' layout. It allocates nothing. */
void runner_measure(struct runner *runner, const struct stepper *stepper, struct report *report);

/* Takes the states as they are now for the start, and checks that others read back once set. */
bool runner_open(struct runner *runner);
void runner_close(struct runner *runner);

/* Room for so many states, to be freed with memory_free(). */
uint64_t *runner_new_states(const struct runner *runner, size_t count);

/* Sets the states, takes steps, and returns the fault. */
unsigned runner_run(const struct runner *runner, uint64_t *state, uint64_t steps);

/* These two are for states that are numbered. */
uint64_t runner_point(const struct runner *runner, const uint64_t *state);
void runner_state(const struct runner *runner, uint64_t point, uint64_t *state);

/* Records the error of a fault that the walk from this state comes to, and returns false. */
bool runner_refuse_fault(const struct runner *runner, const uint64_t *state, struct report *report);

/*
 * Whether a state points to memory that the step was given, and what the set-up put there has
 * changed since. It leaves the states at the start.
 */
bool runner_owns_changed_memory(const struct runner *runner);
bool runner_refuse_owned_memory(const struct runner *runner);

/* Gives the state that the user's -t code makes from the start. */
bool runner_aim(const struct runner *runner, uint64_t *target);

struct value {
	struct value_type layout;
	uint64_t words[2];
};

/*
 * Gives the value of the user's -p expression at the start; or unless `before` is NULL, after a
 * step from there, so that variables which the step only writes have their values too.
 */
bool runner_evaluate(const struct runner *runner, const uint64_t *before, struct value *value);

/* Looking for state that is not listed: replay.c. */

enum { REPLAYED_MOST = 1024 };

/* What an answer rests on. Each includes those before it. */
enum reliance {
	ON_CONDITION, /* the steps that were taken, and a condition that sees the heap too */
	ON_STEPS,     /* the listed states after the steps that were taken */
	ON_CYCLE,     /* that all is as before when the listed states are */
};

/*
 * Runs up to so many of the first steps forwards and then backwards, in a copy of this process. It
 * refuses hidden state, and notes a start that is fixed.
 */
bool replay_check(struct runner *runner, uint64_t steps, enum reliance reliance);

#endif
