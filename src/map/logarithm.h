/* Undoing a power. */
#ifndef MAP_LOGARITHM_H
#define MAP_LOGARITHM_H

#include "base/big.h"
#include "base/memory_limit.h"
#include "map/exponent.h"
#include "map/map.h"

/*
 * The few points of a map from which k can be read, given the map's k-th power. One cycle of each
 * length tells k modulo that length, by how far the power turns it. The longest tail tells k itself
 * if the power leaves its first point short of the cycle.
 */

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

/*
 * Testing in about one pass whether a map is the k-th power of another, for many k that are no less
 * than the longest tail. The power turns each cycle by k. And each point of a tail has a partner on
 * its cycle, from which any such number of steps leads to the same point.
 */

struct power_check {
	struct map partners; /* a point on a cycle is its own */
	uint32_t *points;    /* those on cycles, in order round each */
	uint64_t *starts;    /* a set: the indexes of `points` at which a cycle starts */
	uint64_t count;      /* of `points` */
};

/* A map, and what is learnt of it from one target to the next. All but `map` starts zeroed. */
struct logarithms {
	const struct map *map;
	struct witnesses witnesses;
	struct power_check check;

	/* Room for working out an answer. */
	struct big period;
	struct exponent exponent;
	char *text;
};

/* The memory that it takes, both maps included. */
extern const struct memory_cost logarithm_cost;

/*
 * Finds the least k >= 0 for which the k-th power of the map is `target`, and says whether there is
 * one. The smaller map acts as if padded with fixed points, and `target` may really be padded.
 */
bool map_logarithm(struct big *k, struct logarithms *known, struct map *target);
void logarithms_free(struct logarithms *known);

#endif
