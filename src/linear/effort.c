#include "linear/effort.h"

/* With these, learning a step of 256 bits takes a fraction of the time that compiling it does. */
struct effort effort = {
	.walked = 1 << 26,
	.settling = 1 << 16,
	.watched = 1 << 10,
	.checks = 1 << 12,
	.compared = 1 << 20,
};
