#include "base/random.h"

#include "base/machine.h"
#include "io/input.h"

void
random_seed(struct random *random, uint64_t seed)
{
	for (size_t i = 0; i < COUNT_OF(random->state); i++) {
		uint64_t mixed = seed += UINT64_C(0x9e3779b97f4a7c15);

		mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
		mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
		random->state[i] = mixed ^ mixed >> 31;
	}
}

bool
random_seed_from_system(struct random *random, struct report *report)
{
	struct input in;

	if (!input_open(&in, "/dev/urandom", report))
		return false;
	const bool seeded = input_need(&in, sizeof random->state) >= sizeof random->state ||
	                    fail(report, "it gave too few bytes; name a seed with -s");

	memcpy(random->state, in.at, sizeof random->state);
	input_close(&in);
	report->file = NULL;
	return seeded;
}
