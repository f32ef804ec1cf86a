/*
 * Leaves are peeled off, and then the nodes that this makes leaves, until only cycles remain. On
 * the way, each node learns which predecessor is heavy: the one with the most nodes behind it.
 *
 * A chain of tail starts at a leaf, and goes on while each node is its successor's heavy
 * predecessor. Where it ends, another predecessor had at least as many nodes behind it. So leaving
 * a chain at least doubles the nodes behind, and that can happen only log2(nodes) times.
 */
#include "map/layout.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"

struct peel {
	uint32_t waiting; /* predecessors not yet peeled, modulo 2^32; in the end, 1 on a cycle */
	uint32_t behind;  /* peeled nodes that lead to it */
	uint32_t heavy_behind; /* those of them that come through its heavy predecessor */
	uint32_t leaf;         /* reached by going back through heavy predecessors */
};

struct builder {
	struct layout *layout;
	const uint32_t *next, *lengths;
	uint64_t count;
	struct peel *peels;
	uint32_t *order; /* the nodes of tails, each before its successor */
	uint64_t peeled;
	uint64_t slot, address; /* the first that are free */
};

/* A node that is its own successor is no leaf, even when its count of 2^32 has wrapped to 0. */
static bool
is_leaf(const struct builder *builder, uint64_t v)
{
	return builder->peels[v].waiting == 0 && builder->next[v] != v;
}

/* A permutation has no tails, and so needs no room for them. */
static void
queue_leaves(struct builder *builder)
{
	uint64_t v = 0;

	for (uint64_t u = 0; u < builder->count; u++)
		builder->peels[builder->next[u]].waiting++;
	while (v < builder->count && !is_leaf(builder, v))
		v++;
	if (v == builder->count)
		return;
	builder->order = memory_get(builder->count, sizeof *builder->order);
	for (; v < builder->count; v++) {
		builder->peels[v].leaf = builder->order[builder->peeled] = (uint32_t)v;
		builder->peeled += is_leaf(builder, v);
	}
}

static void
peel_tails(struct builder *builder)
{
	for (uint64_t i = 0; i < builder->peeled; i++) {
		const uint32_t v = builder->order[i], behind = builder->peels[v].behind + 1;
		struct peel *const successor = &builder->peels[builder->next[v]];

		successor->behind += behind;
		if (behind > successor->heavy_behind) {
			successor->heavy_behind = behind;
			successor->leaf = builder->peels[v].leaf;
		}
		if (--successor->waiting == 0)
			builder->order[builder->peeled++] = builder->next[v];
		meter_tick(i);
	}
}

/* Gives the next slot and addresses to a node of the chain being built. */
static void
place(struct builder *builder, uint32_t node)
{
	struct layout *const layout = builder->layout;
	const uint32_t address = (uint32_t)builder->address;

	layout->spots[node] = (struct spot){ (uint32_t)layout->chain_count, address };
	layout->nodes[builder->slot] = node;
	if (layout->addresses)
		layout->addresses[builder->slot] = address;
	builder->address += builder->lengths ? builder->lengths[node] : 1;
	meter_tick(builder->slot++);
}

/* Builds the chain from `first` to just before `stop`, which is placed already or is `first`. */
static struct chain *
add_chain(struct builder *builder, uint32_t first, uint32_t stop)
{
	struct layout *const layout = builder->layout;
	struct chain *const chain = &layout->chains[layout->chain_count];
	uint32_t v = first;

	chain->first = (uint32_t)builder->address;
	chain->first_slot = (uint32_t)builder->slot;
	do {
		place(builder, v);
		builder->peels[v].waiting = 0;
		v = builder->next[v];
	} while (v != stop);
	chain->last = (uint32_t)(builder->address - 1);
	chain->last_slot = (uint32_t)(builder->slot - 1);
	chain->entry = chain->exit = layout->spots[stop];
	layout->chain_count++;
	return chain;
}

/* Leaves room for the chains of tails too, of which there is one for each leaf. */
static void
add_cycles(struct builder *builder, uint64_t leaves)
{
	struct layout *const layout = builder->layout;

	for (uint64_t v = 0; v < builder->count; v++) {
		if (!builder->peels[v].waiting)
			continue;
		memory_extend(&layout->chains, layout->chain_count + 1 + leaves);
		add_chain(builder, (uint32_t)v, (uint32_t)v);
	}
	layout->cycle_count = layout->chain_count;
}

/*
 * Goes backwards through the order of peeling, so from the cycles outwards. A node that has no
 * chain yet, and so still names chain 0, is then the last of a new one.
 */
static void
add_tails(struct builder *builder)
{
	const struct layout *const layout = builder->layout;

	for (uint64_t i = builder->peeled; i-- > 0;) {
		const uint32_t v = builder->order[i];

		if (layout->spots[v].chain >= layout->cycle_count)
			continue;
		struct chain *const chain =
			add_chain(builder, builder->peels[v].leaf, builder->next[v]);

		chain->tail = layout_tail(layout, chain->exit) + 1;
		if (chain->tail > 1)
			chain->entry = layout->chains[chain->exit.chain].entry;
	}
}

static void
build(struct builder *builder)
{
	meter_start("laying out", 2 * builder->count);
	queue_leaves(builder);
	const uint64_t leaves = builder->peeled;

	peel_tails(builder);
	add_cycles(builder, leaves);
	add_tails(builder);
}

void
layout_new(struct layout *layout, const uint32_t *next, const uint32_t *lengths, uint64_t count)
{
	struct builder builder = {
		.layout = layout, .next = next, .lengths = lengths, .count = count
	};

	*layout = (struct layout){ 0 };
	builder.peels = memory_get(count, sizeof *builder.peels);
	layout->spots = memory_get(count, sizeof *layout->spots);
	layout->nodes = memory_get(count, sizeof *layout->nodes);
	if (lengths)
		layout->addresses = memory_get(count, sizeof(uint32_t));
	build(&builder);

	memory_free(builder.peels);
	memory_free(builder.order);
}

void
layout_free(struct layout *layout)
{
	memory_free(layout->spots);
	memory_free(layout->nodes);
	memory_free(layout->addresses);
	memory_free(layout->chains);
	*layout = (struct layout){ 0 };
}

struct spot
layout_advance(const struct layout *layout, struct spot spot, uint64_t steps)
{
	const struct chain *chain = &layout->chains[spot.chain];
	const uint32_t tail = layout_tail(layout, spot);

	if (steps >= tail) {
		const struct chain *const cycle = &layout->chains[layout_cycle(layout, spot)];
		const uint64_t length = chain_length(cycle);

		if (tail > 0)
			spot = chain->entry;
		const uint64_t offset = spot.address - cycle->first + (steps - tail) % length;

		spot.address =
			(uint32_t)(cycle->first + (offset < length ? offset : offset - length));
		return spot;
	}
	while (steps > chain->last - spot.address) {
		steps -= (uint64_t)(chain->last - spot.address) + 1;
		spot = chain->exit;
		chain = &layout->chains[spot.chain];
	}
	spot.address += (uint32_t)steps;
	return spot;
}

bool
layout_distance(const struct layout *layout, struct spot from, struct spot to, uint64_t *steps)
{
	const struct chain *const cycle = &layout->chains[layout_cycle(layout, from)];
	const uint32_t from_tail = layout_tail(layout, from), to_tail = layout_tail(layout, to);

	if (layout_cycle(layout, from) != layout_cycle(layout, to) || from_tail < to_tail)
		return false;
	*steps = from_tail - to_tail;
	const uint64_t level = layout_advance(layout, from, *steps).address;

	if (to_tail > 0)
		return level == to.address;
	*steps += to.address + (to.address < level ? chain_length(cycle) : 0) - level;
	return true;
}

/*
 * A walk leaves its chain if the other walk's chain ends no further from the cycle, since then they
 * cannot meet in it. Once both are on one chain, they meet at the spot of one or of the other.
 */
bool
layout_meet(const struct layout *layout, const struct spot from[2], struct spot *meeting,
            uint64_t steps[2])
{
	struct spot at[2] = { from[0], from[1] };

	if (layout_cycle(layout, at[0]) != layout_cycle(layout, at[1]))
		return false;
	while (at[0].chain != at[1].chain) {
		const size_t deeper =
			layout->chains[at[1].chain].tail > layout->chains[at[0].chain].tail;

		at[deeper] = layout->chains[at[deeper].chain].exit;
	}
	const struct chain *const chain = &layout->chains[at[0].chain];
	size_t walker = at[1].address < at[0].address; /* goes on to the other's spot */
	uint64_t gap = at[!walker].address - at[walker].address;

	for (size_t i = 0; i < 2; i++)
		steps[i] = layout_tail(layout, from[i]) - layout_tail(layout, at[i]);
	if (chain->tail == 0 && gap > 0) {
		const uint64_t back = chain_length(chain) - gap;
		const uint64_t own[2] = { steps[walker] + gap, steps[!walker] };
		const uint64_t other[2] = { steps[walker], steps[!walker] + back };
		const uint64_t greater[2] = { max64(own[0], own[1]), max64(other[0], other[1]) };
		const uint64_t lesser[2] = { min64(own[0], own[1]), min64(other[0], other[1]) };

		if (greater[0] != greater[1] ? greater[1] < greater[0]
		    : lesser[0] != lesser[1] ? lesser[1] < lesser[0]
		                             : walker == 1) {
			walker = !walker;
			gap = back;
		}
	}
	steps[walker] += gap;
	*meeting = at[!walker];
	return true;
}

uint32_t
layout_slot(const struct layout *layout, struct spot spot)
{
	const struct chain *const chain = &layout->chains[spot.chain];

	if (!layout->addresses)
		return spot.address;
	uint64_t slot = chain->first_slot;

	for (uint64_t span = chain->last_slot - slot + 1; span > 1; span -= span / 2)
		slot += layout->addresses[slot + span / 2] <= spot.address ? span / 2 : 0;
	return (uint32_t)slot;
}
