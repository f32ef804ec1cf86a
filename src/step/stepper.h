/*
 * A user's step, as the functions that the algorithms call. glue.c writes them; tests have their
 * own.
 */
#ifndef STEP_STEPPER_H
#define STEP_STEPPER_H

#include <stdbool.h>
#include <stdint.h>

#include "step/heap.h"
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

/*
 * Whether the compiler has proved that a result depends on the listed states alone; a condition may
 * also read variables that the step never changes. It runs the user's code from the words, to no
 * purpose. For `opaque`, give any function that does nothing.
 */
typedef bool proof_function(const uint64_t *words, void (*opaque)(void));

/* What a run looks out for. The compiled code declares the same. */
struct lookout {
	const uint64_t *mark, *other_mark; /* it stops after a step that reaches either */
	uint64_t arrived;                  /* and then sets this */
	uint64_t tests; /* if not 0, it stops before a step where the user's condition holds */
	uint64_t least; /* it is lowered to the number of each point, if the glue is `rooted` */
};

enum { WALK_MET = STATES_MOST + 1 };

struct word_functions {
	/* Gives each state's. For one with a range, only the count is known. */
	void (*lay_out)(struct value_type *layouts);

	/* Gives the states as they are now, and returns the fault. */
	unsigned (*read)(uint64_t *words);

	/*
	 * Sets the states, takes up to `count` steps, reads the states, and returns how many it
	 * took. Variables that are not listed go on from the values that they have. It sets *stop
	 * to WALK_MET or a fault, if one stops it; after a fault, the words are an earlier state of
	 * the walk. With no lookout, it checks the ranges only at the end.
	 */
	uint64_t (*run)(uint64_t *words, uint64_t count, struct lookout *lookout, unsigned *stop);

	/* These run -u, -t and -p on the variables as they are. Each is NULL without its option. */
	bool (*holds)(void);
	void (*aim)(void);
	void (*evaluate)(struct value_type *layout, uint64_t words[2]);

	proof_function *prove_condition; /* before a step, or after one */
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

/* Sets the states to a point, and returns the point that they then make. */
typedef uint64_t echo_function(uint64_t point, unsigned *fault);

struct stepper {
	const struct space *space;
	bool hex; /* messages show points so */
	bool by_clang;

	/* Returns 1 plus the index of a state that the code declares again, or 0. */
	unsigned (*set_up)(void);
	proof_function *prove; /* of the step. With a block function, the point is the one word */
	struct region variables[VARIABLE_REGIONS]; /* all that the user's code declares */

	/* For step2succ and stepstat. */
	block_function *block;
	echo_function *echo;
	uint64_t last;     /* the greatest point */
	unsigned low_bits; /* 32, but less in tests, so that small maps have high bits too */
	unsigned workers;  /* how many are to run the block function */

	/* For stepwalk. */
	struct word_functions words;
	const char *condition; /* or NULL */
	bool has_effects;      /* it assigns, or calls a function */
	bool gets_memory;      /* the code may get some in a way that heap.h does not serve */
};

/* The parts of memory that hold a step's variables. The last is its heap, which may grow. */
enum { STEP_REGIONS = VARIABLE_REGIONS + 1 };

static inline struct region
stepper_region(const struct stepper *stepper, size_t index)
{
	return index < VARIABLE_REGIONS ? stepper->variables[index] : heap_region();
}

/* Whether the step may have variables outside those regions. */
static inline bool
stepper_may_hide_variables(const struct stepper *stepper)
{
	return stepper->variables[0].size == 0 || stepper->gets_memory || heap_has_overflowed();
}

static inline bool
stepper_is_wide(const struct stepper *stepper)
{
	return stepper->last >> stepper->low_bits > 0;
}

#endif
