#include "io/entropy.h"

#include <string.h>

#include "io/input.h"

bool
entropy_seed(struct random *random, struct report *report)
{
	const char *const at_hand = report->file;
	struct input in;

	input_open(&in, "/dev/urandom", report);
	const bool seeded = input_need(&in, sizeof random->state) >= sizeof random->state ||
	                    fail(report, "it gave too few bytes; name a seed with -s");

	memcpy(random->state, in.at, sizeof random->state);
	input_close(&in);
	report->file = at_hand;
	return seeded;
}
