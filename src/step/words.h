/* A loaded step whose states are a row of words: any width, but slower than a stepper's points. */
#ifndef STEP_WORDS_H
#define STEP_WORDS_H

#include "linear/system.h"
#include "step/stepper.h"

enum { WORDS_BYTES_MOST = 64 << 10 };

/* The user's variables, listed or not, as they were at one time. */
struct snapshot {
	uint8_t *regions[VARIABLE_REGIONS];
};

struct words {
	struct system system; /* first, so that its functions can find the rest */
	const struct stepper *stepper;
	struct report *report;
	struct value_type layouts[STATES_MOST];
	uint64_t bytes;  /* that the states' ranges take */
	bool numbered;   /* there are at most 2^64 points */
	bool has_arrays; /* with ranges, which a stepper's points cannot hold */

	/* These are set by words_open(). */
	uint64_t *lasts, *start, *spare;
	struct snapshot at_start;
};

/* Finds the states' layout. It allocates nothing. */
void words_measure(struct words *words, const struct stepper *stepper, struct report *report);

/* Takes the states as they are now for the start. Close it whatever comes of this. */
bool words_open(struct words *words);
void words_close(struct words *words);

/* Room for so many states, to be freed with memory_free(). */
uint64_t *words_new(const struct words *words, size_t count);

/* Checks that some states read back as they were set. It runs no step. */
bool words_guard_states(const struct words *words);

/*
 * Runs up to so many of the first steps forwards and then backwards, to look for hidden state. If
 * the answer `needs_cycle`, any state that may be hidden gets a note.
 */
bool words_guard_steps(const struct words *words, uint64_t steps, bool needs_cycle);

/* Records the error of a fault that the walk from this state comes to, and returns false. */
bool words_refuse_fault(const struct words *words, const uint64_t *state, struct report *report);

/* Gives the state that the user's -t code makes from the start. */
bool words_aim(const struct words *words, uint64_t *target);

struct value {
	struct value_type layout;
	uint64_t words[2];
};

/*
 * Gives the value of the user's -p expression at the start; or unless `before` is NULL, after a
 * step from there, so that variables which the step only writes have their values too.
 */
bool words_evaluate(const struct words *words, const uint64_t *before, struct value *value);

/* The first call allocates, and only that can fail. */
void snapshot_take(struct snapshot *snapshot, const struct words *words);
void snapshot_restore(const struct snapshot *snapshot, const struct words *words);
void snapshot_free(struct snapshot *snapshot);

#endif
