/*
 * What a short walk shows of a step. A word that never changes is a constant, and one that soon
 * repeats is a cursor; both are "held". A round is the steps in which all cursors come round, and
 * the algebra is that of a round's effect on the other words. Rounds count from the start.
 */
#ifndef LINEAR_ROUNDS_H
#define LINEAR_ROUNDS_H

#include "base/random.h"
#include "linear/system.h"

enum { SAMPLES = 64 };

struct rounds {
	const struct system *system;
	struct report *report;
	struct random random;
	uint64_t length;   /* the steps of a round */
	uint64_t *periods; /* of each held word; 0 for the others */
	uint64_t *lasts;   /* the greatest value that each word may be given in a trial */
	uint64_t *samples; /* SAMPLES states of the walk, at the starts of rounds */
	uint64_t settled;  /* the steps to the first of those */
	void **arrays;     /* all that rounds_array() gave */
	size_t array_count;
};

/* Walks from the start. Without `holds`, no word is held, and a round is a step. */
bool rounds_find(struct rounds *rounds, const struct system *system, const uint64_t *start,
                 bool holds, struct report *report);
void rounds_free(struct rounds *rounds);

/* For a held word that proves to depend on the others. A round may get shorter. */
void rounds_release(struct rounds *rounds, size_t word);

/* A zeroed array that lasts until rounds_free(). */
void *rounds_array(struct rounds *rounds, uint64_t count, size_t size);

/* The same for so many words. */
uint64_t *rounds_words(struct rounds *rounds, uint64_t count);

/* Takes steps along the walk, where leaving a range is an error. */
bool rounds_walk(const struct rounds *rounds, uint64_t *state, uint64_t steps);

/* Whether the held words of two states agree. */
bool rounds_agree(const struct rounds *rounds, const uint64_t *a, const uint64_t *b);

/* One of the samples, at random. */
const uint64_t *rounds_sample(struct rounds *rounds);

/* A random value for a word. */
uint64_t rounds_value(struct rounds *rounds, size_t word);

/* Roughly the nanoseconds that a round takes. */
static inline uint64_t
rounds_cost(const struct rounds *rounds)
{
	return rounds->length + rounds->system->size + 8;
}

/* Splitting the words that are not held into parts that do not touch: partition.c. */

/*
 * Gives each word the first word of its part, in `leaders`. It may release held words first. A rare
 * dependence can be missed, so each part must still be checked.
 */
void partition_words(struct rounds *rounds, size_t *leaders);

#endif
