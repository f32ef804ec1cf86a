/* Questions about the one orbit of a step, in constant memory. */
#ifndef STEP_ORBIT_H
#define STEP_ORBIT_H

#include "base/numeral.h"
#include "step/stepper.h"

struct orbit_shape {
	uint64_t tail, cycle, root;
};

/* Gives the point that the states make now. */
bool orbit_start(const struct stepper *stepper, uint64_t *start, struct report *report);

/*
 * Each of these also checks that the steps it takes give the same points when they are run again.
 */

bool orbit_find_shape(const struct stepper *stepper, uint64_t start, struct orbit_shape *shape,
                      struct report *report);

/* Where so many steps lead. A negative number needs a start on its cycle. */
bool orbit_advance(const struct stepper *stepper, uint64_t start, const struct numeral *steps,
                   uint64_t *end, struct report *report);

/*
 * The fewest steps until the user's condition holds. Clears *met if it never does. It fails where
 * the listed states repeat, but the condition may depend on other variables that do not.
 */
bool orbit_search(const struct stepper *stepper, uint64_t start, uint64_t *steps, bool *met,
                  struct report *report);

/* Gets the next points of an orbit. False stops it. */
typedef bool points_taker(void *context, const uint64_t *points, size_t count);

/* Gives the points from the start on, until take() or a fault stops it. */
void orbit_list(const struct stepper *stepper, uint64_t start, points_taker *take, void *context,
                struct report *report);

#endif
