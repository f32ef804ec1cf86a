/*
 * A user's step, as the functions that the algorithms call. glue.c writes them; tests have their
 * own.
 */
#ifndef STEP_STEPPER_H
#define STEP_STEPPER_H

#include <stdbool.h>
#include <stdint.h>

#include "base/meter.h"
#include "base/system.h"
#include "step/space.h"

/*
 * The compiled functions that see the states as a row of words, however wide they are. An element
 * of an array has a word, or two if it has over 64 bits. A struct is cut into words by its
 * alignment.
 */

enum value_kind {
	VALUE_UNSIGNED,
	VALUE_SIGNED,
	VALUE_FLOATING, /* the bits of a float or a double */
};

/* The values of a state, or of an expression. The compiled code writes it as three words. */
struct value_type {
	uint64_t count, bits, kind;
};

struct word_functions {
	/* Gives each state's. For one with a range, only the count is known. */
	void (*lay_out)(struct value_type *layouts);

	/* Gives the states as they are now, and returns the fault. */
	unsigned (*read)(uint64_t *words);

	/*
	 * Sets the states, takes up to `count` steps, reads the states, and returns how many it
	 * took. With marks, it stops after a step that reaches either, and before one where the
	 * user's condition holds, if that has no effects: then *stop is WALK_MET. With none, it
	 * looks only at the end. After a fault, which goes in *stop, the words are unchanged.
	 */
	uint64_t (*run)(uint64_t *words, uint64_t count, const uint64_t *mark,
	                const uint64_t *other_mark, unsigned *stop);

	/* These run -u, -t and -p on the variables as they are. Each is NULL without its option. */
	bool (*holds)(void);
	void (*aim)(void);
	void (*evaluate)(struct value_type *layout, uint64_t words[2]);
};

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
 * stops after a step that reaches either mark. It stops before one that has a fault, and then sets
 * *stop to that. Variables that are not listed go on from the values that they have.
 */
typedef size_t walk_function(uint64_t *points, size_t count, uint64_t mark, uint64_t other_mark,
                             unsigned *stop);

/* Sets the states to *point, unless that is NULL. Returns the point that they make. */
typedef uint64_t echo_function(const uint64_t *point, unsigned *fault);

/*
 * Whether the compiler has proved that a result depends on the listed states alone; a condition may
 * also read variables that the step never changes. It runs the user's code from the point, to no
 * purpose. For `opaque`, give any function that does nothing.
 */
typedef bool proof_function(uint64_t point, void (*opaque)(void));

struct stepper {
	const struct space *space;
	uint64_t last;     /* the greatest point */
	unsigned low_bits; /* 32, but less in tests, so that small maps have high bits too */
	bool hex;          /* messages show points so */
	unsigned workers;  /* how many are to run the block function */

	void (*set_up)(void);
	echo_function *echo;
	block_function *block; /* it has either this or the next */
	walk_function *walk;
	proof_function *prove;
	struct region variables[VARIABLE_REGIONS]; /* all that the user's code declares */

	/* Only with the walk function. */
	struct word_functions words;
	void (*on_progress)(void); /* unless it is NULL, a walk calls it now and then */

	/* Only with a condition. Both functions undo what it does to the listed states. */
	walk_function *search; /* also stops, with WALK_MET, at a point where it holds */
	bool (*test)(uint64_t point);
	proof_function *prove_test; /* before a step, or after one */
	const char *condition;
	bool has_effects; /* it assigns, or calls a function */
	bool allocates;   /* the code may keep state outside its variables */
};

/* Counts the steps that a walk has just taken, which make `total` in all. */
static inline void
stepper_count(const struct stepper *stepper, uint64_t total, uint64_t taken)
{
	enum { SPACING = 1 << 16 };

	meter_add(taken);
	if (total % SPACING < taken && stepper->on_progress)
		stepper->on_progress();
}

static inline void
stepper_set(const struct stepper *stepper, uint64_t point)
{
	(void)stepper->echo(&point, &(unsigned){ 0 });
}

static inline bool
stepper_is_wide(const struct stepper *stepper)
{
	return stepper->last >> stepper->low_bits > 0;
}

#endif
