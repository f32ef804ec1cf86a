/* Writing a ladder for a permutation, as numbers. */
#ifndef LADDER_WRITE_H
#define LADDER_WRITE_H

#include "base/machine.h"
#include "base/random.h"
#include "io/output.h"
#include "map/map.h"

struct rung_writer {
	struct output *out;
	size_t count;
	uint32_t rungs[1024]; /* that wait to be printed together */
};

/* Writes the header, which that many rungs must follow. */
void rungs_begin(struct rung_writer *writer, uint64_t lines, uint64_t rungs, uint64_t copies,
                 struct output *out);

/* For rungs_put(): prints the rungs that wait. */
void rungs_flush(struct rung_writer *writer);

static inline void
rungs_put(struct rung_writer *writer, uint32_t rung)
{
	if (writer->count == COUNT_OF(writer->rungs))
		rungs_flush(writer);
	writer->rungs[writer->count++] = rung;
}

/* Prints the last rungs and ends the line. */
void rungs_end(struct rung_writer *writer);

/* The bytes a point that ladder_write() takes, the map included. */
enum { SHORTEST_BYTES = 2 * MAP_BYTES };

/* The fewest rungs for a permutation: the number of pairs of points that it puts out of order. */
uint64_t ladder_fewest_rungs(const struct map *map);

/*
 * Writes a ladder with the fewest rungs for a permutation of one or more points, which it sorts.
 * Takes O(n log n + rungs).
 */
void ladder_write(struct map *map, uint64_t copies, struct output *out);

/* A random ladder that looks as if a person had drawn it: write_random.c. */

/* The bytes a point that it takes, the map included. */
enum { RANDOM_LADDER_BYTES = 24 };

/*
 * Writes a ladder with `rungs` < 2^64 - 1 rungs, or the fewest more that can do, for a permutation
 * of two or more points, which it sorts. Takes O(n log n + rungs). What a seed gives is promised
 * never to change.
 */
void ladder_write_random(struct map *map, uint64_t rungs, uint64_t copies, struct random *random,
                         struct output *out);

#endif
