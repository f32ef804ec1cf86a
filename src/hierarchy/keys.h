/* The keys of tablestat, each of which gives every point a new cell. */
#ifndef HIERARCHY_KEYS_H
#define HIERARCHY_KEYS_H

#include "hierarchy/hierarchy.h"

enum key_kind {
	KEY_DEPTH,
	KEY_CHILDREN,
	KEY_UPSTREAM,
	KEY_HEIGHT,
	KEY_LEAVES,
	KEY_LEFT,
	KEY_RIGHT,
	KEY_ROOT,
	KEY_PARENT,
	KEY_PATH,
	KEY_LEVELS,
	KEY_INHERIT,
	KEY_SUM,
	KEY_MIN,
	KEY_MAX,
	KEY_PATH_SUM,
	KEY_PATH_PRODUCT,
	KEY_MATCH, /* COLUMN=VALUE, which has no name of its own */
};

/* What a key's cell holds. A label is a point's name, or its cell in the key's column. */
enum key_result { GIVES_COUNT, GIVES_LABEL, GIVES_PATH, GIVES_DECIMAL };

struct key {
	enum key_kind kind;
	enum key_result result;
	struct span text;
	struct span column;        /* what follows the colon; empty if nothing does */
	struct span tested, value; /* the two sides of KEY_MATCH */

	/* What keys_find() adds, for each point. Whatever the kind does not need is NULL. */
	const uint32_t *counts; /* for left and right, those of upstream */
	const uint32_t *ranks;
	const uint32_t *shown; /* the point whose label is printed */
	struct span *cells;
	struct decimals decimals;
	struct scaled *products;
};

/* Set the first two, and zero the rest. */
struct keys {
	struct hierarchy *hierarchy;
	struct span joiner; /* of a path, with NAMES_SLACK after it */
	struct key *at;
	size_t count;
	uint64_t levels;   /* the most points in a path, if any key needs that */
	uint64_t longest;  /* the most bytes in a row's new cells */
	struct span *path; /* room for one, if it is too long for a thread's stack */
};

/* Lists the keys that have names. */
const char *key_name(size_t index);

/* Adds the key that a text names, which must outlive it. Returns NULL, or why it is refused. */
const char *keys_add(struct keys *keys, struct span text);

/* Works out all their values. */
bool keys_find(struct keys *keys);

/* Printing them, each after a separator, which is a comma, a semicolon or a tab: keys_print.c. */

enum { PATH_ON_STACK = 1024, KEYS_AHEAD = 32 };

/* Appends the keys' headings to those of a table. */
void keys_add_headings(const struct keys *keys, struct heading_list *headings);

/* Starts to fetch the text that up to KEYS_AHEAD points' cells will need. */
void keys_prefetch(const struct keys *keys, const uint32_t *points, size_t count);

/* Prints a point's cells, or for NO_POINT, empty ones. Unless `path` is set, any thread may. */
void keys_print(const struct keys *keys, uint32_t point, char separator, struct output *out);

/*
 * Prints a cell, which has 16 bytes of room after it, in quotes if it needs them. A new one that a
 * spreadsheet would run gets an apostrophe.
 */
void print_cell(struct span text, bool is_new, char separator, struct output *out);

/* The most bytes that so much text takes as a cell, with its separator. */
static inline uint64_t
cell_size_most(uint64_t size)
{
	return 2 * size + sizeof ",\"'\"";
}

static inline struct span
key_label(const struct keys *keys, const struct key *key, uint32_t point)
{
	return key->cells ? key->cells[point] : table_name(&keys->hierarchy->table, point);
}

#endif
