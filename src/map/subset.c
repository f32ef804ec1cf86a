#include "map/subset.h"

#include "base/cpu.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"
#include "map/tuning.h"

struct pass {
	const struct rank *ranks;
	uint32_t *out;
	const uint32_t *values;
};

bool
subset_new(struct subset *subset, const uint64_t *bits, uint64_t n, struct report *report)
{
	subset->n = n;
	subset->ranks = ranks_new(bits, n, &subset->count, report);
	return subset->ranks != NULL;
}

void
subset_free(struct subset *subset)
{
	memory_free(subset->ranks);
	subset->ranks = NULL;
}

static void
rank_portable(const struct rank *ranks, uint32_t *members, uint64_t begin, uint64_t end)
{
	for (uint64_t i = begin; i < end; i++) {
		prefetch(ranks + members[ahead_of(i, end)] / 32);
		members[i] = rank_of(ranks, members[i]);
	}
}

static void
rank_range(void *context, uint64_t begin, uint64_t end)
{
	const struct pass *const pass = context;

	CPU_CHOOSE(subset_rank_x86, rank_portable)(pass->ranks, pass->out, begin, end);
}

void
subset_rank(const struct subset *subset, uint32_t *members, uint64_t count)
{
	meter_start("shrinking", count);
	threads_pass(count, rank_range, &(struct pass){ .ranks = subset->ranks, .out = members });
}

static void
pick_range(void *context, uint64_t begin, uint64_t end)
{
	const struct pass pass = *(const struct pass *)context;
	uint32_t *out = pass.out + pass.ranks[begin / 32].before;

	for (uint64_t first = begin; first < end; first += 64) {
		const struct rank *const pair = pass.ranks + first / 32;

		for (uint64_t rest = pair[0].members | (uint64_t)pair[1].members << 32; rest;
		     rest &= rest - 1) {
			const uint64_t x = first + lowest_one(rest);

			*out++ = pass.values ? pass.values[x] : (uint32_t)x;
		}
	}
}

void
subset_pick(const struct subset *subset, uint32_t *out, const uint32_t *values)
{
	meter_start("shrinking", subset->n);
	threads_pass(subset->n, pick_range, &(struct pass){ subset->ranks, out, values });
}
