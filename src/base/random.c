#include "base/random.h"

#include <time.h>

#include "base/machine.h"

#define GOLDEN_STEP UINT64_C(0x9e3779b97f4a7c15)

void
random_seed(struct random *random, uint64_t seed)
{
	for (size_t i = 0; i < COUNT_OF(random->state); i++)
		random->state[i] = random_mix(seed += GOLDEN_STEP);
}

uint64_t
random_fresh_seed(void)
{
	static uint64_t seed;
	struct timespec now = { 0 };

	(void)clock_gettime(CLOCK_REALTIME, &now);
	seed += GOLDEN_STEP + ((uint64_t)now.tv_sec << 30) + (uint64_t)now.tv_nsec;
	return seed = random_mix(seed + (uintptr_t)&now);
}
