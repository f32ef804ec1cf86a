/* The shapes of map that the tests and the benchmark use. */
#ifndef TESTS_SHAPES_H
#define TESTS_SHAPES_H

#include "support.h"

enum shape_kind {
	SHAPE_CYCLE,
	SHAPE_2_CYCLES,
	SHAPE_10_CYCLES,
	SHAPE_1000_CYCLES,
	SHAPE_COLUMNS,
	SHAPE_PERMUTATION, /* the last of the permutations */
	SHAPE_MAP,
	SHAPE_PATH,
	SHAPE_RHO,
	SHAPE_COMB,
	SHAPE_BROOM,
	SHAPE_DEEP_TREE,
	SHAPE_BINARY_TREE,
	SHAPE_STAR,
	SHAPE_FOREST,
	SHAPE_COUNT,
};

static inline const char *
shape_name(enum shape_kind shape)
{
	static const char *const names[SHAPE_COUNT] = {
		"cycle",       "2-cycles",  "10-cycles",   "1000-cycles", "columns",
		"permutation", "map",       "path",        "rho",         "comb",
		"broom",       "deep-tree", "binary-tree", "star",        "forest",
	};

	return names[shape];
}

static inline enum shape_kind
shape_named(const char *name)
{
	enum shape_kind shape = 0;

	while (shape < SHAPE_COUNT && !same_text(name, shape_name(shape)))
		shape++;
	require(shape < SHAPE_COUNT, "no shape is called '%s'", name);
	return shape;
}

/* The last cycle takes what is left. */
static inline uint64_t
next_in_cycles(uint64_t x, uint64_t n, uint64_t length)
{
	return (x + 1) % length == 0 || x + 1 == n ? x - x % length : x + 1;
}

/* A stack of matrices, each with its rows rolled by one: many rising cycles, side by side. */
static inline uint64_t
next_in_columns(uint64_t x, uint64_t n)
{
	const uint64_t width = n < 100000 ? n / 25 + 1 : 4000, size = 250 * width;

	return x % size + width < size && x + width < n ? x + width : x - x % size + x % width;
}

static inline uint64_t
shape_successor(enum shape_kind shape, uint64_t x, uint64_t n, uint64_t *seed)
{
	const uint64_t half = (n + 1) / 2, below = x ? x - 1 : 0;

	switch (shape) {
	case SHAPE_CYCLE:
		return next_in_cycles(x, n, n);
	case SHAPE_2_CYCLES:
		return next_in_cycles(x, n, 2);
	case SHAPE_10_CYCLES:
		return next_in_cycles(x, n, 10);
	case SHAPE_1000_CYCLES:
		return next_in_cycles(x, n, 1000);
	case SHAPE_COLUMNS:
		return next_in_columns(x, n);
	case SHAPE_MAP:
		return random_below(seed, n);
	case SHAPE_PATH:
		return below;
	case SHAPE_RHO:
		return x + 1 < n ? x + 1 : n / 2;
	case SHAPE_COMB: /* a path with a leaf on each of its points */
		return x < half ? below : x - half;
	case SHAPE_BROOM: /* a path with all the leaves at its far end */
		return x < half ? below : half - 1;
	case SHAPE_DEEP_TREE: /* a parent is one of the last few points, so depth grows with n */
		return x ? below - random_below(seed, x < 8 ? x : 8) : 0;
	case SHAPE_BINARY_TREE:
		return below / 2;
	case SHAPE_FOREST: /* a hundred roots; any other point's parent is any earlier one */
		return x < 100 ? x : random_below(seed, x);
	default:
		return 0;
	}
}

static inline uint32_t *
random_permutation(uint64_t n, uint64_t *seed)
{
	uint32_t *const next = array_of(n, sizeof *next);

	for (uint64_t x = 0; x < n; x++) {
		const uint64_t other = random_below(seed, x + 1);

		next[x] = next[other];
		next[other] = (uint32_t)x;
	}
	return next;
}

/* The successors of n points, counted from 0, for the caller to free(). */
static inline uint32_t *
shape_new(enum shape_kind shape, uint64_t n, bool shuffled, uint64_t seed)
{
	if (shape == SHAPE_PERMUTATION)
		return random_permutation(n, &seed);
	uint32_t *const next = array_of(n, sizeof *next);
	uint32_t *const labels = shuffled ? random_permutation(n, &seed) : NULL;

	for (uint64_t x = 0; x < n; x++) {
		const uint64_t successor = shape_successor(shape, x, n, &seed);

		next[labels ? labels[x] : x] = labels ? labels[successor] : (uint32_t)successor;
	}
	free(labels);
	return next;
}

#endif
