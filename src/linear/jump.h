/*
 * Questions about the orbit of a linear step, answered with no walk. The algebra is learned by
 * running the step, and checked on samples: a special case that none of those meets is not found.
 * Each function is false after an error, which is also how it says that it cannot answer.
 */
#ifndef LINEAR_JUMP_H
#define LINEAR_JUMP_H

#include "base/numeral.h"
#include "linear/system.h"

struct jumper;

/* Learns the step, or refuses it with NULL. The arguments must outlast the jumper. */
struct jumper *jump_learn(const struct system *system, const uint64_t *start,
                          struct report *report);
void jump_free(struct jumper *jumper);

/* The size of a number of steps; or if that is too long to write, another with the same effect. */
bool jump_count(struct jumper *jumper, const struct numeral *steps, struct big *count);

/* The state after so many steps, or with `back`, before them. That needs a start on its cycle. */
bool jump_to(struct jumper *jumper, const struct big *steps, bool back, uint64_t *state);

bool jump_tail(struct jumper *jumper, uint64_t *tail);

/* Gives the cycle; or clears *exact, and gives a multiple of it. */
bool jump_cycle(struct jumper *jumper, struct big *cycle, bool *exact);

/* The fewest steps to a state. Clears *met if there are none. */
bool jump_distance(struct jumper *jumper, const uint64_t *target, struct big *steps, bool *met);

#endif
