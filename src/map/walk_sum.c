#include "map/walk_sum.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/modular.h"

struct summing_walk {
	const uint32_t *next;
	const struct wide *weights;
	uint32_t at;
	uint64_t steps;
	struct wide sum;
};

static inline void
step(struct summing_walk *walker)
{
	if (walker->weights)
		walker->sum = wide_add(walker->sum, walker->weights[walker->at]);
	walker->at = walker->next[walker->at];
	meter_tick(walker->steps++);
}

/* `lead` stops at its first repeat, where the cycle begins; `rear` then goes as far as that. */
bool
walk_sum_find(struct walk_sum *walk, bool *possible, const struct map *map,
              const struct wide *weights, uint32_t start, const struct numeral *steps,
              struct report *report)
{
	const uint64_t most = numeral_is_natural(steps) ? steps->size : UINT64_MAX;
	struct summing_walk lead = { map->next, weights, .at = start }, rear = lead;
	uint64_t *const seen = bits_new(map->n, report);

	if (!seen)
		return false;
	meter_start("walking", 0);
	for (; lead.steps < most && !bits_has(seen, lead.at); step(&lead))
		bits_add(seen, lead.at);
	memory_free(seen);
	*walk = (struct walk_sum){ .end = lead.at, .rest = lead.sum };
	*possible = !steps->negative || lead.at == start;
	if (lead.steps == most || !*possible)
		return true;
	while (rear.at != lead.at)
		step(&rear);
	const uint64_t length = lead.steps - rear.steps;

	/* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): `lead` has completed a cycle. */
	walk->laps = (most - rear.steps) / length;
	walk->lap = wide_subtract(lead.sum, rear.sum);
	for (uint64_t left =
	             modular_subtract(numeral_modulo(steps, length), rear.steps % length, length);
	     left > 0; left--)
		step(&rear);
	walk->end = rear.at;
	walk->rest = rear.sum;
	return true;
}

/* A chain of tail comes after the chain that it leads into. */
struct wide *
walk_sum_prefixes(const struct layout *layout, const struct wide *weights, uint64_t n,
                  struct report *report)
{
	struct wide *const sums = memory_get(n, sizeof *sums, report);

	for (uint64_t address = 0; sums && address < n; address++)
		sums[address] = weights[layout->nodes[address]];
	for (uint64_t c = 0; sums && c < layout->chain_count; c++) {
		const struct chain *const chain = &layout->chains[c];
		struct wide sum = chain->tail ? sums[chain->exit.address] : (struct wide){ 0 };

		for (uint64_t address = (uint64_t)chain->last + 1; address-- > chain->first;)
			sums[address] = sum = wide_add(sum, sums[address]);
	}
	return sums;
}

/* The laps are the times that the walk passes from its cycle's last point to its first. */
struct walk_sum
walk_sum_look_up(const struct layout *layout, const struct wide *sums, uint32_t start,
                 uint64_t steps)
{
	const struct spot from = layout->spots[start], to = layout_advance(layout, from, steps);
	struct walk_sum walk = { .end = layout->nodes[to.address] };

	if (!sums)
		return walk;
	const uint32_t tail = layout_tail(layout, from);
	const uint32_t entry = tail ? layout->chains[from.chain].entry.address : from.address;
	const struct chain *const cycle = &layout->chains[layout_cycle(layout, from)];

	walk.rest = wide_subtract(sums[from.address], sums[to.address]);
	walk.lap = sums[cycle->first];
	if (steps >= tail)
		walk.laps = (steps - tail) / chain_length(cycle) + (to.address < entry);
	return walk;
}
