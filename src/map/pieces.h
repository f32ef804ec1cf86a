/*
 * A map cut into pieces: runs of points, each the successor of the one before.
 *
 * Following one run waits for memory at every step, so many are followed in turn. They start at
 * stations: every leaf, every join, and a random sample of the other points. A piece ends just
 * before the next station. What is left over is the fixed points and the cycles, nearly all short,
 * that hold no station; short_cycles.h visits those.
 *
 * In this map of ten points, 0 and 6 are leaves, 2 and 3 are joins, and 5 was drawn as a sample.
 * The stations are in brackets.
 *
 *     [0] -> 1 -> [2] -> [3] -> 4 -> [5]        7 <-> 8        9 -> 9
 *                  ^      ^           |
 *     [6] ---------'      '-----------'
 *
 * Pieces are numbered in the order of their stations, and form a smaller map:
 *
 *     piece     0      1      2      3      4
 *     points    0 1    2      3 4    5      6
 *     next      1      2      3      2      1
 *
 * layout.h puts that map on a line. Each piece gets a slot and each point an address, so that
 * within a chain a step adds one to the address:
 *
 *     chain     0, the cycle       1, a tail           2, a tail
 *     slot      0          1       2          3        4
 *     piece     2          3       0          1        4
 *     point     3    4     5       0    1     2        6
 *     address   0    1     2       3    4     5        6
 *     exit      to address 0       to address 0        to address 5
 *
 * So 9 steps from point 0, at address 3, are 3 steps to the cycle and 6 more round it. They end at
 * address 0, which is point 3. Points 7, 8 and 9 are in no piece, and have no address.
 */
#ifndef MAP_PIECES_H
#define MAP_PIECES_H

#include "base/threads.h"
#include "map/image.h"
#include "map/layout.h"

struct pieces {
	uint64_t count;
	uint32_t *next;    /* the piece that follows each */
	uint32_t *lengths; /* in points */
	uint32_t *least;   /* the least point of each */
	uint64_t covered;  /* points in all pieces */
	struct layout layout;

	/* NULL unless points are kept. Piece p is points[starts[p]] onwards. */
	uint32_t *points;
	uint64_t *starts;
	uint64_t spare; /* from here on, `points` has room for all points that are in no piece */
};

/*
 * Cuts a map, whose image it frees. Every point in a piece becomes a fixed point of the map, and
 * the rest keep their successors. Needs 4 bytes a point to keep the points, and about 90 for each
 * station.
 */
void pieces_cut(struct pieces *pieces, struct map *map, struct image *image, bool keep_points);
void pieces_free(struct pieces *pieces);

/* Calls run() on ranges that cover 0 to count - 1, as a step of the meter's. */
void pieces_pass(const struct pieces *pieces, const char *step, range_worker *run, void *context);

/* The least point on a cycle of the layout. */
uint32_t pieces_root(const struct pieces *pieces, const struct chain *cycle);

#endif
