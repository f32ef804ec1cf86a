#ifndef IO_ENTROPY_H
#define IO_ENTROPY_H

#include "base/random.h"
#include "base/report.h"

/* Takes all 256 bits of a generator's state from the system. */
bool entropy_seed(struct random *random, struct report *report);

#endif
