#include "base/memory_limit.h"

#include <stdio.h>

#include "base/cgroup.h"
#include "base/machine.h"
#include "base/system.h"
#include "base/threads.h"

enum {
	/* A total below this is not worth the system calls that find the limits. */
	UNCHECKED_BELOW = 16 << 20,
	/* Covers the program, its stack, its buffers, and arrays whose size is fixed. */
	OVERHEAD = 16 << 20,
};

struct limit {
	uint64_t bytes;
	const char *setter; /* as a message names it, before the amount */
};

struct wording {
	char text[64];
};

static uint64_t held;
static uint64_t ceiling;  /* the most that the job at hand may hold; 0 if none was announced */
static uint64_t foreseen; /* as memory_foresee() set it */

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
static struct wording
amount(const char *before, uint64_t bytes, double extra)
{
	const bool large = bytes >> 30 != 0;
	struct wording wording;

	(void)snprintf(wording.text, sizeof wording.text, "%s%.1f %s", before,
	               (double)bytes / (large ? 1 << 30 : 1 << 20) + extra, large ? "GiB" : "MiB");
	return wording;
}

/* The last words of a refusal: how much memory is sure to be enough, rounded up. */
static struct wording
enough_to_finish(uint64_t needed)
{
	const uint64_t overhead = OVERHEAD + (uint64_t)threads_for(UINT64_MAX) * THREAD_STACK;
	const uint64_t most = sum(max64(ceiling, needed), foreseen);

	if (most == MEMORY_UNKNOWN)
		return (struct wording){ "; the rest of the input may need more" };
	return amount("; it may need up to ", sum(most, overhead), 0.05);
}

bool
memory_covers(uint64_t bytes)
{
	const uint64_t needed = sum(held, bytes);

	return needed < UNCHECKED_BELOW || needed <= tightest_limit().bytes;
}

void
memory_require(uint64_t bytes)
{
	const uint64_t needed = sum(held, bytes);

	if (!memory_covers(bytes))
		report_fatal(NULL, "needs at least %s of memory, but %s%s%s",
		             amount("", needed, 0).text, tightest_limit().setter,
		             amount(" ", tightest_limit().bytes, 0).text,
		             enough_to_finish(needed).text);
}

void
memory_refused(uint64_t bytes)
{
	const uint64_t needed = max64(sum(held, bytes), HUGE_PAGE);

	report_fatal(NULL, "out of memory; needs at least %s%s", amount("", needed, 0).text,
	             enough_to_finish(needed).text);
}

void
memory_expect(uint64_t least, uint64_t most)
{
	ceiling = sum(held, most);
	memory_require(least);
}

void
memory_expect_points(struct memory_cost cost, uint64_t points, uint64_t in_hand)
{
	const uint64_t least = points * cost.least, most = points * cost.most;

	memory_expect(least - min64(least, in_hand), most - min64(most, in_hand));
}

void
memory_foresee(uint64_t bytes)
{
	foreseen = bytes;
}

void
memory_take(uint64_t bytes)
{
	held += bytes;
}

void
memory_return(uint64_t bytes)
{
	held -= bytes;
}
