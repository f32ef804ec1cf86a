#include "word/generators.h"

#include <stdio.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/numeral.h"
#include "word/word.h"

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
	generator->name = length > 0 ? memory_get(length + NAMES_SLACK, 1) : NULL;
	if (generator->name)
		(void)plain_copy(generator->name, name, length);
}

struct generator *
generators_find(const struct generators *generators, const char *name, size_t length)
{
	uint32_t number;

	return names_find(&generators->names, (struct span){ name, length }, &number)
	               ? &generators->at[generators->owners[number]]
	               : NULL;
}

/* A file's name may hold a control character. No word can, so that generator is left unnamed. */
bool
generators_index(struct generators *generators, struct report *report)
{
	struct report ignored = { 0 };
	struct names all = { 0 };

	generators->owners = memory_get(generators->count, sizeof *generators->owners);
	for (size_t i = 0; i < generators->count; i++) {
		const char *const name = generators->at[i].name;

		map_pad(&generators->at[i].map, generators->n);
		if (!name || !names_append(&all, span_of(name), 0, &ignored))
			continue;
		generators->owners[all.count - 1] = i;
		generators->colons |= strchr(name, ':') != NULL;
		generators->longest = (size_t)max64(generators->longest, strlen(name));
	}
	uint32_t *const numbers = names_merge(&generators->names, &all, report);

	for (uint64_t i = 0; !report->failed && i < all.count; i++)
		if (numbers[i] != i)
			report_error(report, 0,
			             "records %zu and %zu are both named %s; give each a name of "
			             "its own with -g",
			             generators->owners[numbers[i]] + 1, generators->owners[i] + 1,
			             span_quote(names_at(&all, i)).text);
	memory_free(numbers);
	names_free(&all);
	return !report->failed;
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

static bool
is_digit_at(const struct run *run, size_t offset)
{
	return offset < run->length && is_digit(run->text[offset]);
}

/* Counts the ways from an offset on, given those from later ones. *part gets the start of one. */
static unsigned
ways_from(const struct run *run, size_t offset, struct run_part *part)
{
	const size_t last = min_size(offset + run->generators->longest, run->length);
	unsigned ways = 0;

	for (size_t name_end = offset + 1; name_end <= last && !is_digit_at(run, offset);
	     name_end++) {
		size_t end = name_end;

		const struct generator *const generator =
			generators_find(run->generators, run->text + offset, name_end - offset);

		while (generator && !is_digit_at(run, name_end - 1) && is_digit_at(run, end))
			end++;
		if (generator && run->ways[end] > 0) {
			ways += run->ways[end];
			*part = (struct run_part){ generator, name_end, end };
		}
	}
	return ways;
}

/*
 * If the whole run is a name, `ways` is left 0 for every byte within it. So run_part() can find no
 * shorter part, and gives the whole.
 */
unsigned
run_count_ways(const struct run *run)
{
	struct run_part unused;

	memset(run->ways, 0, run->length);
	run->ways[run->length] = 1;
	if (generators_find(run->generators, run->text, run->length))
		return 1;
	for (size_t offset = run->length; offset-- > 0;)
		run->ways[offset] = (uint8_t)min64(ways_from(run, offset, &unused), 2);
	return run->ways[0];
}

struct run_part
run_part(const struct run *run, size_t offset)
{
	struct run_part part = { 0 };

	(void)ways_from(run, offset, &part);
	return part;
}
