/*
 * Some words of the state that touch no others, and the algebra that they follow.
 *
 * A part's values are its own words, in a row. Once it is on its cycle, the values after n more
 * rounds have a name: the element x^n of a commutative ring. An algebra multiplies elements and
 * turns them into values and back, so jumps, cycles and distances are written once for all three:
 *
 *   bitwise.c  affine over GF(2)   a polynomial, modulo the least one that the walk satisfies
 *   modulo.c   affine modulo m     a sum of multiples of the walk's first values
 *   walked.c   anything short      n itself, modulo the cycle
 */
#ifndef LINEAR_PART_H
#define LINEAR_PART_H

#include "linear/factors.h"
#include "linear/rounds.h"

struct part;

/* A result may be in place of any operand. */
struct algebra {
	/* The values a - b + c. An affine round keeps this relation. NULL if there is none. */
	void (*combine)(struct part *part, uint64_t *result, const uint64_t *a, const uint64_t *b,
	                const uint64_t *c);
	void (*multiply)(struct part *part, uint64_t *product, const uint64_t *a,
	                 const uint64_t *b);
	bool (*evaluate)(struct part *part, const uint64_t *element, uint64_t *values);

	/* Gives the element of values on the cycle. For others it gives any, or is false. */
	bool (*express)(struct part *part, const uint64_t *values, uint64_t *element);

	/* Puts a multiple of the cycle in part->factors. False if it finds none. */
	bool (*bound)(struct part *part);
	void (*free)(struct part *part); /* or NULL */
};

enum { PART_SPARES = 6 };

struct part {
	struct rounds *rounds;
	size_t count, *places; /* its words, by their indexes in the state */
	uint64_t *first, lead; /* values on the cycle, whose element is 1, and the rounds to them */
	uint64_t *state;       /* where rounds are run; all parts share it */
	uint64_t *spares[PART_SPARES]; /* values, for check.c */

	const struct algebra *algebra;
	void *own;
	size_t size, key; /* an element's words, and the first of them, which decide equality */
	uint64_t cost;    /* roughly the nanoseconds of a multiplication */
	uint64_t *one, *forward, *back; /* the elements 1, x and 1/x */

	uint64_t passed;   /* the most checks that any algebra passed */
	uint64_t *witness; /* the state at which that algebra failed */

	struct factors factors; /* of the cycle, in order, once part_find_cycle() has run */
	struct big cycle; /* in rounds, or a multiple if a factor is not prime; 0 if unknown */
};

struct jumper {
	struct rounds rounds;
	struct part *parts;
	size_t count;
	const uint64_t *start;
	uint64_t lead; /* steps after which the walk is surely on its cycle */
	bool exact;    /* the whole state is so small that it is walked */
	uint64_t *behind, *ahead, *shared, *values, *element; /* to work in */
};

void part_read(const struct part *part, const uint64_t *state, uint64_t *values);
void part_write(const struct part *part, uint64_t *state, const uint64_t *values);

/* Takes rounds along the walk, where leaving a range is an error. */
bool part_walk(const struct part *part, uint64_t *values, uint64_t rounds);

/* Takes a round from any values, with other parts at a random sample. False if that goes wrong. */
bool part_try(const struct part *part, const uint64_t *values, uint64_t *next);

/* Sets the size, and makes room for the three elements. */
void part_size_elements(struct part *part, size_t size);

static inline bool
part_is_one(const struct part *part, const uint64_t *element)
{
	return words_equal(element, part->one, part->key);
}

/* result = element^power. The two are not the same. */
void part_raise(struct part *part, uint64_t *result, const uint64_t *element,
                const struct big *power);

/* Gives the element of some values, using `spare` for as many. If false, they are off the cycle. */
bool part_express(struct part *part, const uint64_t *values, uint64_t *element, uint64_t *spare);

/* Finds the cycle, unless that is done. */
void part_find_cycle(struct part *part);

/*
 * Each of these tries an algebra, and if it fits, sets all that belongs to it. False if it does not
 * fit, or after an error. A walk gives up after `most` rounds.
 */
bool part_fit_bitwise(struct part *part);
bool part_fit_modulo(struct part *part);
bool part_fit_walked(struct part *part, uint64_t most);

/* Testing on samples that a round is affine in an algebra, and touches no other word: check.c. */

/* Gives random values in the algebra's range. */
void check_draw(struct part *part, uint64_t *values);

/* What the algebra makes of some values in a round, or NULL if the step leaves its range. */
const uint64_t *check_predict(struct part *part, const uint64_t *values);

/* The rounds that are worth checking, for their cost. */
uint64_t check_count(const struct rounds *rounds);

/* Checks random values, extreme ones, and the first of the walk. It may set part->witness. */
bool check_part(struct part *part);

/* Checks the round from these values, and the next. It changes them. */
bool check_two_rounds(struct part *part, uint64_t *values);

/* Records that the step is not linear at this state, and returns false. */
bool check_refuse(const struct rounds *rounds, const uint64_t *state);

/* The rounds that take every part to a given element, a discrete logarithm: distance.c. */

enum distance_outcome {
	DISTANCE_FOUND,
	DISTANCE_NONE,
	DISTANCE_FAR, /* if there is one, it is at least what is given */
};

/* Gives the least n for which x^n is targets[i] in each parts[i]. */
enum distance_outcome distance_find(struct part *parts, uint64_t *const *targets, size_t count,
                                    struct big *n);

#endif
