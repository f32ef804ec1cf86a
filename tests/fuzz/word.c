/* Words in a few generators, one of which is no permutation. The input is the text. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "word/word.h"

enum { POINTS = 7 };

static const struct generators *
some_generators(void)
{
	static const struct {
		const char *name;
		uint32_t next[POINTS];
	} all[] = {
		{ "a", { 1, 2, 3, 4, 5, 6, 0 } },  { "b", { 1, 0, 2, 3, 4, 5, 6 } },
		{ "g", { 0, 2, 3, 1, 5, 4, 6 } },  { "g1", { 6, 5, 4, 3, 2, 1, 0 } },
		{ "ba", { 2, 0, 1, 3, 4, 6, 5 } }, { "f", { 1, 2, 3, 2, 4, 4, 5 } },
	};
	static struct generators generators;
	struct report report = { 0 };
	struct map map;

	for (size_t i = generators.count; i < sizeof all / sizeof *all; i++) {
		map_new(&map, POINTS);
		memcpy(map.next, all[i].next, sizeof all[i].next);
		generators_add(&generators, &map);
		generator_rename(&generators.at[i], all[i].name, strlen(all[i].name));
	}
	insist(generators.owners || generators_index(&generators, &report), "the names differ");
	return &generators;
}

/* False if it is refused. */
static bool
value_of(const char *text, uint32_t *next)
{
	struct report report = { 0 };
	struct word word = { 0 };
	struct map value = { 0 };

	word_set(&word, text);
	const bool parsed = word_parse(&word, some_generators(), &report);
	const bool done = parsed && word_evaluate(&value, &word, some_generators(), &report);

	insist(done != report.failed, "a refusal, and nothing else, has a message");
	insist(parsed || strncmp(report.error.text, "column ", 7) == 0,
	       "a malformed word is told its column");
	insist(!done || value.n == POINTS, "a value has the generators' size");
	if (done)
		memcpy(next, value.next, POINTS * sizeof *next);
	map_free(&value);
	word_free(&word);
	return done;
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *const text = string_of((struct bytes){ data, size }), *const twice =
									    malloc(2 * size + 2);
	uint32_t once[POINTS], square[POINTS] = { 0 };

	insist(twice != NULL, "there is memory");
	(void)snprintf(twice, 2 * size + 2, "%s %s", text, text);
	if (value_of(text, once)) {
		insist(value_of(twice, square), "a word may follow itself");
		for (size_t x = 0; x < POINTS; x++)
			insist(once[x] < POINTS && square[x] == once[once[x]],
			       "and then is its square");
	}
	free(twice);
	free(text);
	return 0;
}
