/*
 * The compiled functions that see the states as a row of words, however wide they are. An element
 * of an array has a word, or two if it has over 64 bits. A struct is cut into words by its
 * alignment.
 */
#ifndef STEP_WORD_FUNCTIONS_H
#define STEP_WORD_FUNCTIONS_H

#include <stdbool.h>
#include <stdint.h>

enum value_kind {
	VALUE_UNSIGNED,
	VALUE_SIGNED,
	VALUE_FLOATING, /* the bits of a float or a double */
};

/* The values of a state, or of an expression. The compiled code writes it as three words. */
struct layout {
	uint64_t count, bits, kind;
};

struct word_functions {
	/* Gives each state's. For one with a range, only the count is known. */
	void (*lay_out)(struct layout *layouts);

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
	void (*evaluate)(struct layout *layout, uint64_t words[2]);
};

#endif
