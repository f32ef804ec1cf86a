/* Printing the states of a step as words, and the values of its expressions. Each ends a line. */
#ifndef CLI_STEP_VALUES_H
#define CLI_STEP_VALUES_H

#include "step/words.h"

/* Prints the values of the states; or unless `as_values`, the point's number if it has one. */
void cli_print_state(const struct words *words, const uint64_t *state, bool as_values);

void cli_print_value(const struct value *value, bool hex);

#endif
