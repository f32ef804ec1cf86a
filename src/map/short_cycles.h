/* The cycles that pieces_cut() leaves behind. */
#ifndef MAP_SHORT_CYCLES_H
#define MAP_SHORT_CYCLES_H

#include "map/pieces.h"

/*
 * Gets the points of a cycle in order, from its root, which is its least point. Unless the pieces
 * keep their points, only points[0] may be read. It is called from several threads at once. It may
 * overwrite the successors of the cycle's points, with shared_store().
 */
typedef void cycle_visitor(void *context, const uint32_t *points, uint64_t length);

/* The most threads that call the visitor at once, on a map of n points. Main thread only. */
unsigned short_cycles_threads(uint64_t n);

/* Visits once each cycle of two or more points in a map that has just been cut into `pieces`. */
void short_cycles_visit(const struct map *map, struct pieces *pieces, cycle_visitor *visit,
                        void *context);

#endif
