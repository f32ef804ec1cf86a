/* Loading a compiled step from the temporary folder. It stays loaded until the process ends. */
#ifndef STEP_CC_LOAD_H
#define STEP_CC_LOAD_H

#include "step/stepper.h"

/* Runs the code's constructors, and fills in the bits of the space's whole states. */
bool load_step(struct stepper *stepper, struct space *space, const char *library,
               struct report *report);

#endif
