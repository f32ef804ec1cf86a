/*
 * What several checks share: the maps that they try, and their operand.
 *
 *   small    all maps of up to 6 points, or 5 under a sanitizer
 *   shapes   seeded shapes, on one thread
 *   threads  fewer cases of both, on 2 and 5 threads
 *   races    fewer still, for ThreadSanitizer
 */
#ifndef TESTS_PLAN_H
#define TESTS_PLAN_H

#include "../common/shapes.h"
#include "settings.h"

enum { SMALL_MOST = 6 };

struct sample {
	const uint32_t *next;
	uint64_t n;
	const char *name;
	uint64_t seed;
};

struct plan {
	void (*check_small)(const struct sample *sample);
	void (*check_shape)(const struct sample *sample);
	uint64_t largest; /* shape */
	uint64_t grain;   /* for the shapes, on 2 and 5 threads */
	uint64_t small_thinning, shape_thinning, race_thinning;
};

/* Each comparison is made with a chance of one in this many, since threads are slow to start. */
static uint64_t thinning = 1;

/* Counts through the maps as numbers in base n. False after the last. */
static inline bool
next_map(uint32_t *next, uint64_t n)
{
	for (uint64_t x = 0; x < n; x++) {
		if (++next[x] < n)
			return true;
		next[x] = 0;
	}
	return false;
}

/* A sanitizer is slow, so under one a search of all maps stops a point sooner. */
static inline uint64_t
most_points(uint64_t usual)
{
	return getenv("PERMTOOLS_SANITIZED") ? usual - 1 : usual;
}

static inline void
try_small_maps(const struct plan *plan)
{
	const uint64_t most = most_points(SMALL_MOST);

	for (uint64_t n = 0; n <= most; n++) {
		uint32_t next[SMALL_MOST] = { 0 };
		struct sample sample = { next, n, "map number", 0 };

		do {
			plan->check_small(&sample);
			sample.seed++;
		} while (next_map(next, n));
	}
}

/* Odd seeds shuffle the labels. */
static inline void
try_shapes(const struct plan *plan)
{
	static const uint64_t sizes[] = { 7, 31, 64, 65, 257, 1024, 2500, 4096 };

	for (enum shape_kind shape = 0; shape < SHAPE_COUNT; shape++) {
		for (uint64_t seed = 0;
		     seed < 2 * LENGTH(sizes) && sizes[seed / 2] <= plan->largest; seed++) {
			const uint64_t n = sizes[seed / 2];
			uint32_t *const next = shape_new(shape, n, seed % 2, seed);

			plan->check_shape(&(struct sample){ next, n, shape_name(shape), seed });
			free(next);
		}
	}
}

static inline void
try_threads(const struct plan *plan, unsigned threads)
{
	use_threads(threads, 1);
	thinning = plan->small_thinning;
	try_small_maps(plan);
	use_threads(threads, plan->grain);
	thinning = plan->shape_thinning;
	try_shapes(plan);
}

static inline int
follow_plan(const struct plan *plan, int argc, char **argv)
{
	const char *const what = argc == 2 ? argv[1] : "";

	use_threads(1, 1);
	if (same_text(what, "small")) {
		try_small_maps(plan);
	} else if (same_text(what, "shapes")) {
		try_shapes(plan);
	} else if (same_text(what, "races")) {
		use_threads(3, 300);
		thinning = plan->race_thinning;
		try_shapes(plan);
	} else {
		require(same_text(what, "threads"), "usage: %s small|shapes|threads|races",
		        argv[0]);
		try_threads(plan, 2);
		try_threads(plan, 5);
	}
	return EXIT_SUCCESS;
}

#endif
