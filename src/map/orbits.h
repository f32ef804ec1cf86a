/*
 * The orbits of many maps together. They are kept as a forest: a map that sends each point to a
 * lesser one of its orbit, or to itself if it is the least. The identity is a forest.
 */
#ifndef MAP_ORBITS_H
#define MAP_ORBITS_H

#include "map/map.h"

/* Joins the orbit of each point from `first` on with that of its successor. */
void orbits_join(struct map *forest, uint64_t first, const uint32_t *successors, size_t count);

/* Makes each point below `end` go straight to the least of its orbit. */
void orbits_flatten(struct map *forest, uint64_t end);

#endif
