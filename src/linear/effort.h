/* How much is walked and checked before a jump. Tests lower these, to reach the algebra. */
#ifndef LINEAR_EFFORT_H
#define LINEAR_EFFORT_H

#include <stdint.h>

extern struct effort {
	uint64_t walked;   /* a space of up to this many points is walked, which is exact */
	uint64_t settling; /* steps in which a generator seeds itself, or a sparse seed spreads */
	uint64_t watched;  /* a cursor's period is at most this and the bytes of the state */
	uint64_t checks;   /* of each part, with four values each */
	uint64_t compared; /* the first steps, which are walked and compared with a jump */
} effort;

#endif
