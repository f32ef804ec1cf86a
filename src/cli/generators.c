#include "cli/generators.h"

#include <string.h>

#include "base/memory.h"
#include "word/word.h"

/* Bytes a point: at least one generator, and at most that and the work of a bracketless word. */
static const struct memory_cost cost = { MAP_BYTES, 28 };

static struct generators generators;
static struct record combined;
static bool named_by_file; /* the last generator has its file's name */

/* A record takes its file's name until a second proves that it is not alone there. */
static void
add_generator(struct reader *reader)
{
	const char *const path = reader->in.path, *const slash = strrchr(path, '/');
	const char *name = reader->title;
	size_t length = strlen(name);
	struct sparse_map loaded = cli_load_combined(&combined, reader);
	struct map map = map_from_sparse(&loaded);

	if (reader->count > 1 && named_by_file)
		generator_rename(&generators.at[generators.count - 1], "", 0);
	named_by_file = length == 0 && reader->count == 1 && strcmp(path, "-") != 0;
	if (named_by_file) {
		name = slash ? slash + 1 : path;
		length = strcspn(name, ".");
	}
	generators_add(&generators, &map);
	generator_rename(&generators.at[generators.count - 1], name, length);
}

/* Checks each name of -g, and gives it to its generator if that is loaded. Returns their count. */
static size_t
apply_names(const char *names)
{
	for (size_t count = 1;; count++) {
		const char *const name = names + strspn(names, " ");
		size_t length = 0;

		while (name_may_hold(name[length]))
			length++;
		const char *const end = name + length + strspn(name + length, " ");

		if (length == 0 || is_digit(*name) || (*end != ',' && *end != '\0'))
			cli_usage("-g has %s; a name starts with no digit, and holds no space, "
			          "bracket or any of * / ^ ' #",
			          quote(name, strcspn(name, ",")).text);
		if (count <= generators.count)
			generator_rename(&generators.at[count - 1], name, length);
		if (*end == '\0')
			return count;
		names = end + 1;
	}
}

/* Names are checked as a word will see them, in which a curly apostrophe, say, is an inverse. */
static char *
plain_names(const char *given)
{
	char *const names = memory_get(strlen(given) + 1, 1);

	(void)plain_copy(names, given, strlen(given));
	return names;
}

const struct generators *
cli_load_generators(struct operands files, const char *given, struct record *whole)
{
	char *const names = given ? plain_names(given) : NULL;
	const size_t count = names ? apply_names(names) : 0;

	cli_each_record(files, (struct read_needs){ .cost = cost, .titled = !names },
	                add_generator);
	cli.report.file = NULL;
	if (names && apply_names(names) != generators.count)
		cli_fail("-g gives %zu name%s, but the input has %zu record%s", count,
		         plural(count), generators.count, plural(generators.count));
	memory_free(names);
	cli_check(generators_index(&generators, &cli.report));
	*whole = combined;
	return &generators;
}
