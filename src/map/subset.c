#include "map/subset.h"

#include "base/cpu.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"

struct subset_pass {
	const struct rank *ranks;
	uint32_t *out;
	const uint32_t *values;
};

void
subset_new(struct subset *subset, const uint64_t *bits, uint64_t n)
{
	*subset = (struct subset){ memory_get(2 * bits_words(n), sizeof *subset->ranks), n, 0 };
	for (uint64_t i = 0; i < 2 * bits_words(n); i++) {
		const uint32_t members = (uint32_t)(bits[i / 2] >> i % 2 * 32);

		subset->ranks[i] = (struct rank){ members, (uint32_t)subset->count };
		subset->count += count_ones(members);
	}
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
	for (uint64_t i = begin; i < end; i++)
		members[i] = rank_of(ranks, members[i]);
}

static void
rank_range(void *context, uint64_t begin, uint64_t end)
{
	const struct subset_pass *const pass = context;

	CPU_CHOOSE_ON_X86(subset_rank_vector, rank_portable)(pass->ranks, pass->out, begin, end);
}

void
subset_rank(const struct subset *subset, uint32_t *members, uint64_t count)
{
	meter_start("shrinking", count);
	threads_pass(count, rank_range,
	             &(struct subset_pass){ .ranks = subset->ranks, .out = members });
}

static uint64_t
pick_portable(const struct rank *ranks, uint32_t *out, const uint32_t *values, uint64_t begin,
              uint64_t end)
{
	for (; begin < end; begin += 32) {
		uint32_t *to = out + ranks[begin / 32].before;

		for (uint32_t rest = ranks[begin / 32].members; rest; rest &= rest - 1) {
			const uint64_t x = begin + lowest_one(rest);

			*to++ = values ? values[x] : (uint32_t)x;
		}
	}
	return begin;
}

static void
pick(const struct rank *ranks, uint32_t *out, const uint32_t *values, uint64_t begin, uint64_t end)
{
	begin = CPU_CHOOSE_ON_X86(subset_pick_vector, pick_portable)(ranks, out, values, begin,
	                                                             end);
	(void)pick_portable(ranks, out, values, begin, end);
}

static void
pick_range(void *context, uint64_t begin, uint64_t end)
{
	const struct subset_pass *const pass = context;

	pick(pass->ranks, pass->out, pass->values, begin, end);
}

void
subset_pick(const struct subset *subset, uint32_t *out, const uint32_t *values)
{
	meter_start("shrinking", subset->n);
	threads_pass(subset->n, pick_range, &(struct subset_pass){ subset->ranks, out, values });
}

/* A member's rank is never above it, so no value is overwritten before it has been moved. */
void
subset_compact(const struct subset *subset, uint32_t *values)
{
	if (values && subset->n > 0)
		pick(subset->ranks, values, values, 0, subset->n);
}
