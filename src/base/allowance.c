#include "base/allowance.h"

#include <stdio.h>

#include "base/cgroup.h"
#include "base/machine.h"
#include "base/system.h"
#include "base/threads.h"

enum {
	/* A total below this is not worth the system calls that find the limits. */
	TRIFLE = 16 << 20,
	/* Covers the program, its stack, its buffers, and arrays whose size is fixed. */
	OVERHEAD = 16 << 20,
};

struct limit {
	uint64_t bytes;
	const char *setter; /* as a message names it, before the amount */
};

struct phrase {
	char text[64];
};

static uint64_t held;
static uint64_t ceiling;  /* the most that the job at hand may hold; 0 if none was announced */
static uint64_t foreseen; /* as allowance_foresee() set it */

static uint64_t
sum(uint64_t a, uint64_t b)
{
	return a + min64(b, UINT64_MAX - a);
}

static struct limit
tightest_limit(void)
{
	static struct limit tightest;

	if (tightest.setter)
		return tightest;
	const struct limit limits[] = {
		{ system_address_limit(), "ulimit allows" },
		{ system_memory(), "this machine has" },
		{ cgroup_memory(""), "this container allows" },
		{ SIZE_MAX / 2, "this build can address" },
	};

	tightest = limits[0];
	for (size_t i = 1; i < COUNT_OF(limits); i++)
		if (limits[i].bytes < tightest.bytes)
			tightest = limits[i];
	return tightest;
}

/* `extra` is added to the figure before it is rounded to tenths. */
static struct phrase
amount(const char *before, uint64_t bytes, double extra)
{
	const bool large = bytes >> 30 != 0;
	struct phrase phrase;

	(void)snprintf(phrase.text, sizeof phrase.text, "%s%.1f %s", before,
	               (double)bytes / (large ? 1 << 30 : 1 << 20) + extra, large ? "GiB" : "MiB");
	return phrase;
}

/* What ends a refusal: how much would be sure to do, rounded up. */
static struct phrase
outlook(uint64_t needed)
{
	const uint64_t overhead =
		OVERHEAD + (uint64_t)threads_for(UINT64_MAX) * threads_settings.stack;
	const uint64_t most = sum(max64(ceiling, needed), foreseen);

	if (most == ALLOWANCE_UNKNOWN)
		return (struct phrase){ "; the rest of the input may need more" };
	return amount("; it may need up to ", sum(most, overhead), 0.05);
}

bool
allowance_covers(uint64_t bytes, struct report *report)
{
	const uint64_t needed = sum(held, bytes);

	if (needed < TRIFLE || needed <= tightest_limit().bytes)
		return true;
	return report && fail(report, "needs at least %s of memory, but %s%s%s",
	                      amount("", needed, 0).text, tightest_limit().setter,
	                      amount(" ", tightest_limit().bytes, 0).text, outlook(needed).text);
}

void
allowance_refused(uint64_t bytes, struct report *report)
{
	const uint64_t needed = max64(sum(held, bytes), HUGE_PAGE);

	report_error(report, 0, "out of memory; needs at least %s%s", amount("", needed, 0).text,
	             outlook(needed).text);
}

bool
allowance_expect(uint64_t least, uint64_t most, struct report *report)
{
	ceiling = sum(held, most);
	return allowance_covers(least, report);
}

bool
allowance_expect_points(struct appetite appetite, uint64_t points, uint64_t in_hand,
                        struct report *report)
{
	const uint64_t least = points * appetite.least, most = points * appetite.most;

	return allowance_expect(least - min64(least, in_hand), most - min64(most, in_hand), report);
}

void
allowance_foresee(uint64_t bytes)
{
	foreseen = bytes;
}

void
allowance_take(uint64_t bytes)
{
	held += bytes;
}

void
allowance_return(uint64_t bytes)
{
	held -= bytes;
}
