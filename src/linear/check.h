/* Testing on samples that a part's round is affine in its algebra, and touches no other word. */
#ifndef LINEAR_CHECK_H
#define LINEAR_CHECK_H

#include "linear/part.h"

/* Checks random values, extreme ones, and the first of the walk. It may set part->witness. */
bool check_part(struct part *part);

/* Checks the round from these values, and the next. It changes them. */
bool check_two_rounds(struct part *part, uint64_t *values);

/* Records that the step is not linear at this state, and returns false. */
bool check_refuse(const struct rounds *rounds, const uint64_t *state);

#endif
