/*
 * Each line of /proc/self/cgroup reads `ID:CONTROLLERS:/GROUP`. Version 2 has one line, with no
 * controllers, and the group's files are in /sys/fs/cgroup/GROUP. Version 1 has a line for each set
 * of controllers, with files in /sys/fs/cgroup/CONTROLLER/GROUP for each of them.
 *
 * Every folder from the group's up to the top is tried. That finds the limits of enclosing groups,
 * and also those of a container that has its own group mounted as the top.
 */
#include "base/cgroup.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/machine.h"

enum { PATH_MOST = 4096 };

/* Gives the limit that one group's folder sets, or UINT64_MAX. */
typedef uint64_t limit_reader(const char *folder);

/* Word `index` of a file. UINT64_MAX unless it is a positive number: no limit is "max" or -1. */
static uint64_t
number_in(const char *folder, const char *name, unsigned index)
{
	char path[PATH_MOST + 32], text[64], *word = text;
	long long number = 0;

	(void)snprintf(path, sizeof path, "%s/%s", folder, name);
	FILE *const file = fopen(path, "r");

	if (!file)
		return UINT64_MAX;
	if (fgets(text, sizeof text, file))
		for (unsigned i = 0; i <= index; i++)
			number = strtoll(word, &word, 10);
	(void)fclose(file);
	return number > 0 ? (uint64_t)number : UINT64_MAX;
}

/* A job past memory.high is not killed, but is slowed almost to a stop. */
static uint64_t
memory_in(const char *folder)
{
	return min64(min64(number_in(folder, "memory.max", 0), number_in(folder, "memory.high", 0)),
	             number_in(folder, "memory.limit_in_bytes", 0));
}

static uint64_t
processors_in(const char *folder)
{
	const uint64_t new_quota = number_in(folder, "cpu.max", 0);
	const bool is_new = new_quota != UINT64_MAX;
	const uint64_t quota = is_new ? new_quota : number_in(folder, "cpu.cfs_quota_us", 0);

	if (quota == UINT64_MAX)
		return UINT64_MAX;
	const uint64_t period = is_new ? number_in(folder, "cpu.max", 1)
	                               : number_in(folder, "cpu.cfs_period_us", 0);

	return period == UINT64_MAX ? UINT64_MAX : (quota - 1) / period + 1;
}

/* Whether a list such as "cpu,cpuacct" holds the name. */
static bool
lists(const char *list, const char *name)
{
	while (*list) {
		const size_t length = strcspn(list, ",");

		if (length == strlen(name) && strncmp(list, name, length) == 0)
			return true;
		list += length + (list[length] == ',');
	}
	return false;
}

/* The limit along the group that one line names, if that line is for this controller. */
static uint64_t
limit_along(const char *root, char *line, const char *controller, limit_reader *limit_in)
{
	char folder[PATH_MOST], *const controllers = strchr(line, ':');
	char *const group = controllers ? strchr(controllers + 1, ':') : NULL;
	uint64_t limit = UINT64_MAX;

	if (!group)
		return limit;
	*group = '\0';
	if (controllers[1] && !lists(controllers + 1, controller))
		return limit;
	const char *const path = group + 1;
	const size_t whole = strcspn(path, "\n");

	for (size_t length = whole + 1; length-- > 0;) {
		if (length < whole && path[length] != '/')
			continue;
		const int size = snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%.*s", root,
		                          controllers[1] ? controller : ".", (int)length, path);

		if (size < PATH_MOST)
			limit = min64(limit, limit_in(folder));
	}
	return limit;
}

static uint64_t
tightest(const char *root, const char *controller, limit_reader *limit_in)
{
	char line[PATH_MOST];
	uint64_t limit = UINT64_MAX;

	(void)snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
	FILE *const groups = fopen(line, "r");

	if (!groups)
		return limit;
	while (fgets(line, sizeof line, groups))
		limit = min64(limit, limit_along(root, line, controller, limit_in));
	(void)fclose(groups);
	return limit;
}

uint64_t
cgroup_memory(const char *root)
{
	return tightest(root, "memory", memory_in);
}

uint64_t
cgroup_processors(const char *root)
{
	return tightest(root, "cpu", processors_in);
}
