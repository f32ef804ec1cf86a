/* Where each point of a map leads, found by walking from it. Shares no code with src/. */
#ifndef TESTS_FACTS_H
#define TESTS_FACTS_H

#include "support.h"

struct fact {
	uint64_t tail, cycle, root;   /* `cycle` is 0 until these are known */
	uint64_t basin, longest_tail; /* of a root */
	bool visited, in_image;
};

struct facts {
	const uint32_t *next;
	uint64_t n, image, cycles, cyclic, longest_cycle, longest_tail;
	struct fact *of;
	uint64_t *of_length; /* how many cycles have each length up to n */
};

static inline void
learn_cycle(struct facts *facts, uint64_t start)
{
	uint64_t length = 1, root = start;

	for (uint64_t x = facts->next[start]; x != start; x = facts->next[x], length++)
		root = x < root ? x : root;
	for (uint64_t x = start; !facts->of[x].cycle; x = facts->next[x]) {
		facts->of[x].cycle = length;
		facts->of[x].root = root;
	}
	facts->cycles++;
	facts->cyclic += length;
	facts->of_length[length]++;
	facts->longest_cycle = length > facts->longest_cycle ? length : facts->longest_cycle;
}

/* A walk ends on a known point, or meets itself and so closes a new cycle. */
static inline void
learn_from(struct facts *facts, uint64_t start)
{
	struct fact *const of = facts->of;
	uint64_t end = start, steps = 0;

	for (; !of[end].visited; end = facts->next[end])
		of[end].visited = true;
	if (!of[end].cycle)
		learn_cycle(facts, end);
	for (uint64_t x = start; x != end; x = facts->next[x])
		steps++;
	for (uint64_t x = start; x != end; x = facts->next[x]) {
		of[x].tail = of[end].tail + steps--;
		of[x].cycle = of[end].cycle;
		of[x].root = of[end].root;
	}
}

static inline struct facts
facts_of(const uint32_t *next, uint64_t n)
{
	struct facts facts = { .next = next, .n = n };

	facts.of = array_of(n, sizeof *facts.of);
	facts.of_length = array_of(n + 2, sizeof *facts.of_length);
	for (uint64_t x = 0; x < n; x++) {
		learn_from(&facts, x);
		struct fact *const root = &facts.of[facts.of[x].root];
		const uint64_t tail = facts.of[x].tail;

		root->basin++;
		root->longest_tail = tail > root->longest_tail ? tail : root->longest_tail;
		facts.longest_tail = tail > facts.longest_tail ? tail : facts.longest_tail;
		facts.image += !facts.of[next[x]].in_image;
		facts.of[next[x]].in_image = true;
	}
	return facts;
}

static inline void
facts_free(struct facts *facts)
{
	free(facts->of);
	free(facts->of_length);
}

/* Walks there, but leaves out whole turns of the cycle. */
static inline uint64_t
destination(const struct facts *facts, uint64_t x, uint64_t steps)
{
	const struct fact fact = facts->of[x];

	require(fact.cycle > 0, "no such point");
	if (steps > fact.tail)
		steps = fact.tail + (steps - fact.tail) % fact.cycle;
	while (steps-- > 0)
		x = facts->next[x];
	return x;
}

/* The fewest steps from x to y, or -1. */
static inline int64_t
steps_between(const struct facts *facts, uint64_t x, uint64_t y)
{
	const uint64_t orbit = facts->of[x].tail + facts->of[x].cycle;

	for (uint64_t steps = 0; steps < orbit; steps++, x = facts->next[x])
		if (x == y)
			return (int64_t)steps;
	return -1;
}

#endif
