/*
 * The few points of a map from which k can be read, given the map's k-th power. One cycle of each
 * length tells k modulo that length, by how far the power turns it. The longest tail tells k itself
 * if the power leaves its first point short of the cycle.
 */
#ifndef MAP_WITNESSES_H
#define MAP_WITNESSES_H

#include "map/map.h"

/* Points that follow one another, from points[first] on. */
struct witness {
	uint64_t first, length;
};

struct witnesses {
	uint32_t *points;
	struct witness *cycles;
	uint64_t cycle_count;
	struct witness tail;
};

/* `work` is a copy of the map, which it spoils. */
void witnesses_find(struct witnesses *witnesses, const struct map *map, struct map *work);
void witnesses_free(struct witnesses *witnesses);

/* How far along a witness a power sends its first point. Its length, if that is not on it. */
uint64_t witness_steps(const struct witnesses *witnesses, struct witness witness,
                       const struct map *power);

#endif
