#ifndef CLI_JUMP_NOTE_H
#define CLI_JUMP_NOTE_H

#include "step/stepper.h"

/* From now on, a walk that has run for two seconds gets a note if the step looks linear. */
void jump_note_arm(struct stepper *stepper);

#endif
