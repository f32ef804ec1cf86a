/* The generators of words, found by name. */
#ifndef WORD_GENERATORS_H
#define WORD_GENERATORS_H

#include "map/map.h"
#include "text/names.h"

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
	struct names names;
	size_t *owners; /* the generator that has each of those names */
};

/* Adds one with no name, and takes the map's memory. */
void generators_add(struct generators *generators, struct map *map);

/* Gives it a plain copy of a name, in place of any that it has. A length of 0 leaves none. */
void generator_rename(struct generator *generator, const char *name, size_t length);

/* Pads them all to the largest. It is an error if two have one name. */
bool generators_index(struct generators *generators, struct report *report);

/* NULL if none has this name. */
struct generator *generators_find(const struct generators *generators, const char *name,
                                  size_t length);

/* Whether a byte may be part of a name. No name starts with a digit. */
bool name_may_hold(char byte);

/* Words that end a message about an unknown name: the first few names, or how to give some. */
struct name_list {
	char text[MESSAGE_SIZE / 2];
};

struct name_list generators_list(const struct generators *generators);

/* Splitting a run of letters and digits, such as RU2F, into names and powers. */

struct run {
	const struct generators *generators;
	const char *text;
	size_t length;
	uint8_t *ways; /* room for length + 1: how many ways there are from each byte on, up to 2 */
};

/* A name, and the digits of its power if it has any. */
struct run_part {
	const struct generator *generator;
	size_t name_end, end; /* offsets in the run */
};

/* How many ways there are: 0, 1, or 2 for more. A run that is a name has that one way. */
unsigned run_count_ways(const struct run *run);

/* The part at an offset, in a run that has been found to have one way. */
struct run_part run_part(const struct run *run, size_t offset);

#endif
