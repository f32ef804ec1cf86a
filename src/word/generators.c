#include "word/generators.h"

#include <stdio.h>

#include "base/machine.h"
#include "base/memory.h"
#include "word/plain.h"

void
generators_add(struct generators *generators, struct map *map)
{
	memory_extend(&generators->at, generators->count + 1);
	generators->n = max64(generators->n, map->n);
	map_replace(&generators->at[generators->count++].map, map);
}

void
generator_rename(struct generator *generator, const char *name, size_t length)
{
	memory_free(generator->name);
	generator->name = length > 0 ? memory_get(length + 1, 1) : NULL;
	if (generator->name)
		(void)plain_copy(generator->name, name, length);
}

uint64_t
name_hash(const char *name, size_t length)
{
	uint64_t hash = 0;

	for (size_t i = 0; i < length; i++)
		hash = name_hash_on(hash, name[i]);
	return hash;
}

/* The slot that holds a name, or else the empty one where it belongs. */
static size_t *
slot_of(const struct generators *generators, const char *name, size_t length, uint64_t hash)
{
	for (size_t i = (size_t)(hash >> 32);; i++) {
		size_t *const slot = &generators->slots[i & generators->mask];
		const char *const held = *slot ? generators->at[*slot - 1].name : NULL;

		if (!held || (strncmp(held, name, length) == 0 && held[length] == '\0'))
			return slot;
	}
}

struct generator *
generators_find(const struct generators *generators, const char *name, size_t length, uint64_t hash)
{
	const size_t index = *slot_of(generators, name, length, hash);

	return index ? &generators->at[index - 1] : NULL;
}

bool
generators_index(struct generators *generators, struct report *report)
{
	while (generators->mask < 2 * generators->count)
		generators->mask = 2 * generators->mask + 1;
	generators->slots = memory_get(generators->mask + 1, sizeof(size_t));
	for (size_t i = 0; i < generators->count; i++) {
		const char *const name = generators->at[i].name;

		map_pad(&generators->at[i].map, generators->n);
		if (!name)
			continue;
		const size_t length = strlen(name);
		size_t *const slot = slot_of(generators, name, length, name_hash(name, length));

		if (*slot)
			return fail(report,
			            "records %zu and %zu are both named %s; give each a name of "
			            "its own with -g",
			            *slot, i + 1, quote(name, length).text);
		*slot = i + 1;
		generators->colons |= strchr(name, ':') != NULL;
		generators->longest = (size_t)max64(generators->longest, length);
	}
	return true;
}

bool
name_may_hold(char byte)
{
	return (uint8_t)byte > ' ' && !strchr("*/^'()[],#", byte);
}

struct name_list
generators_list(const struct generators *generators)
{
	enum { SHOWN_MOST = 60 };
	struct name_list list = { "the records have no names, so give them some with -g" };
	size_t used = 0;

	for (size_t i = 0; i < generators->count; i++) {
		const char *const name = generators->at[i].name;

		if (name && used > SHOWN_MOST) {
			memcpy(list.text + used, " and more", sizeof " and more");
			break;
		}
		if (name)
			used += (size_t)snprintf(list.text + used, sizeof list.text - used,
			                         "%s%.*s", used ? ", " : "the names are ",
			                         SHOWN_MOST, quote(name, strlen(name)).text);
	}
	return list;
}
