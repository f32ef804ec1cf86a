/*
 * A list of names, numbered from 0, with an index to find them by. It has three parts, and the last
 * two are made only when they are needed:
 *
 *     text     a n n \n b o \n c y \n       each name with a line end after it, as in the stream
 *     places   (0, 3) (4, 2) (7, 2)         where each name starts, and its size
 *     slots    a hash table of numbers
 */
#ifndef TEXT_NAMES_H
#define TEXT_NAMES_H

#include "base/machine.h"
#include "base/memory.h"
#include "text/span.h"

enum {
	NAME_MOST = 1 << 16,   /* bytes in a name */
	NAMES_SLACK = 64,      /* bytes after a text that may be loaded, though they mean nothing */
	NAMES_MOST_BYTES = 44, /* for each name, in places and in slots while those grow */
};

/* Start it zeroed. */
struct names {
	char *text;
	uint64_t size, count;
	uint64_t *places; /* NAME_MOST times the offset, plus the size less 1 */
	uint64_t *slots;  /* 32 bits of a name's hash, then its number plus 1; 0 if free */
	uint64_t slot_count, seed;

	bool borrowed; /* `text` is another's, and every name that is added lies in it already */
	bool unplaced; /* the text came from a stream, and names_place() has yet to pass it */
	uint64_t placed, placed_size; /* the names in it that have places, and their bytes */
};

void names_free(struct names *names);

/* Makes the places of a list that is `unplaced`, and checks that text. */
bool names_place(struct names *names, struct report *report);

/* Does part of that while the text is still growing, and so is in the cache. */
bool names_place_more(struct names *names, struct report *report);

/* The rest need the places. */

static inline struct span
names_at(const struct names *names, uint64_t number)
{
	const uint64_t place = names->places[number];

	return (struct span){ names->text + place / NAME_MOST, place % NAME_MOST + 1 };
}

/* Faster than memcpy() for a name, but it loads and stores up to 15 bytes too many. */
static inline void
name_copy(void *to, struct span name)
{
	for (size_t at = 0; at < name.size; at += 16)
		memcpy((char *)to + at, name.at + at, 16);
}

static inline uint64_t
word_at(const char *text)
{
	return load_le((const uint8_t *)text, 8);
}

/* The top bit of each byte that is a control. Adding 1 in 7 bits takes 127 and 0-31 to 0-32. */
static inline uint64_t
controls_in(uint64_t word)
{
	const uint64_t raised = ((word & EACH_BYTE(0x7f)) + EACH_BYTE(1)) & EACH_BYTE(0x7f);

	return ~(word | (raised + EACH_BYTE(0x80 - 33))) & EACH_BYTE(0x80);
}

/* Makes room for `count` more names, of `size` bytes in all with their line ends, but not in the
 * index. */
static inline void
names_reserve_list(struct names *names, uint64_t count, uint64_t size)
{
	if (!names->borrowed)
		memory_extend(&names->text, names->size + size + NAMES_SLACK);
	memory_extend(&names->places, names->count + count);
}

/* Appends a name that is known to be sound, and for which there is room. */
static inline void
names_store(struct names *names, struct span name)
{
	const uint64_t offset = names->borrowed ? (uint64_t)(name.at - names->text) : names->size;

	if (!names->borrowed) {
		name_copy(names->text + offset, name);
		names->text[offset + name.size] = '\n';
	}
	names->places[names->count++] = offset * NAME_MOST + name.size - 1;
	names->size += name.size + 1;
}

/* Starts to fetch a name into the cache. It often lies across two lines. */
static SPECIALISED void
names_prefetch_text(const struct names *names, uint64_t number)
{
	const struct span name = names_at(names, number);

	prefetch(name.at);
	prefetch(name.at + name.size);
}

/* The same for several, whose places may not be in the cache either. */
void names_prefetch(const struct names *names, const uint32_t *numbers, size_t count);

/*
 * Adds a name, with NAMES_SLACK after it, to a list that has no index. One that is empty, too long
 * or holds a control character is an error of `line`.
 */
bool names_append(struct names *names, struct span name, uint64_t line, struct report *report);

/*
 * Makes the index, if there is none. A name that comes twice is an error, and if `first_line` is
 * not 0, the error takes the names to stand one a line from there.
 */
bool names_index(struct names *names, uint64_t first_line, struct report *report);

/* The rest need the index too, unless the list is empty. */

/* False if the list lacks the name. */
bool names_find(const struct names *names, struct span name, uint32_t *number);

/* Finds a sound name, which has NAMES_SLACK after it, or else adds it. */
bool names_add(struct names *names, struct span name, uint32_t *number, struct report *report);

/* Whether any name passes a test. */
bool names_any(const struct names *names, bool (*test)(struct span name));

/* names_reserve_list(), and the same in the index. */
bool names_reserve(struct names *names, uint64_t count, uint64_t size, struct report *report);

/* The same in the index alone. */
bool names_reserve_index(struct names *names, uint64_t more, struct report *report);

/* Hashes `count` names of `others`, from `first` on, with the seed of an index. Any thread may. */
void names_hash(uint64_t seed, const struct names *others, uint64_t first, size_t count,
                uint32_t *hashes);

/*
 * Turns those hashes into the names' numbers, and adds the names that are new. There must be room
 * for all. It allocates nothing, so any one thread may call it.
 */
void names_number(struct names *names, const struct names *others, uint64_t first, size_t count,
                  uint32_t *numbers);

/* Does both for all of `others`, making room as it goes. Returns a new array, or NULL. */
uint32_t *names_merge(struct names *names, const struct names *others, struct report *report);

#endif
