/* The questions of orbit.h, for states as words. Each checks for hidden state too. */
#ifndef STEP_WORDS_ORBIT_H
#define STEP_WORDS_ORBIT_H

#include "base/numeral.h"
#include "step/words.h"

/* Unless it is NULL, `before_root` gets the state on the cycle just before the least point. */
bool words_find_shape(const struct words *words, uint64_t *tail, uint64_t *cycle,
                      uint64_t *before_root);

/*
 * Moves a state of the walk to one step short of where so many lead; the number is not 0. A
 * negative one needs a state on the cycle. Only with `guards` does it check for hidden state.
 */
bool words_approach(const struct words *words, uint64_t *state, const struct numeral *steps,
                    bool guards);

/* The fewest steps to the target, or if NULL until the condition holds. Clears *met if none. */
bool words_search(const struct words *words, const uint64_t *target, uint64_t *steps, bool *met);

#endif
