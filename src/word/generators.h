/* The generators of words, found by name. */
#ifndef WORD_GENERATORS_H
#define WORD_GENERATORS_H

#include "map/map.h"

struct generator {
	char *name; /* owned; NULL if it has none */
	struct map map;
	bool checked; /* it is known to be a permutation */
};

/*
 * Start it zeroed; add every generator, then index them, and then look them up. They last as long
 * as the process.
 */
struct generators {
	struct generator *at;
	size_t count;
	uint64_t n;     /* points of each, once they are indexed */
	size_t longest; /* bytes in a name */
	bool colons;    /* a name holds one, so no colon is a mark */
	size_t *slots;  /* a hash table of indexes plus one */
	size_t mask;    /* its size less one */
};

/* Adds one with no name, and takes the map's memory. */
void generators_add(struct generators *generators, struct map *map);

/* Gives it a plain copy of a name, in place of any that it has. A length of 0 leaves none. */
void generator_rename(struct generator *generator, const char *name, size_t length);

/* Pads them all to the largest. It is an error if two have one name. */
bool generators_index(struct generators *generators, struct report *report);

/* The hash of a name is made a byte at a time, from 0. */
static inline uint64_t
name_hash_on(uint64_t hash, char byte)
{
	return (hash + (uint8_t)byte) * UINT64_C(0x9e3779b97f4a7c15) ^ hash >> 29;
}

/* The hash of a whole name, as generators_find() needs it. */
uint64_t name_hash(const char *name, size_t length);

/* NULL if none has this name. */
struct generator *generators_find(const struct generators *generators, const char *name,
                                  size_t length, uint64_t hash);

/* Whether a byte may be part of a name. No name starts with a digit. */
bool name_may_hold(char byte);

/* Words that end a message about an unknown name: the first few names, or how to give some. */
struct name_list {
	char text[MESSAGE_SIZE / 2];
};

struct name_list generators_list(const struct generators *generators);

#endif
