#include "map/power_check.h"

#include "base/bits.h"
#include "base/memory.h"
#include "map/cycles.h"

static bool
add_points(void *context, const uint32_t *points, size_t count, bool opens)
{
	struct power_check *const check = context;

	if (opens)
		bits_add(check->starts, check->count);
	memcpy(check->points + check->count, points, count * sizeof *points);
	check->count += count;
	return true;
}

/* cycles_list() takes a permutation, so the tails are made fixed points, which it leaves out. */
void
power_check_prepare(struct power_check *check, const struct map *map, struct map *work)
{
	struct image image;

	check->points = memory_get(map->n, sizeof *check->points);
	check->starts = bits_new(map->n);
	for (uint64_t x = 0; x < map->n; x++) {
		work->next[x] = check->partners.next[x] == x ? map->next[x] : (uint32_t)x;
		if (map->next[x] == x)
			(void)add_points(check, &map->next[x], 1, true);
	}
	image_find(&image, work);
	(void)cycles_list(work, &image, add_points, check);
}

void
power_check_free(struct power_check *check)
{
	map_free(&check->partners);
	memory_free(check->points);
	memory_free(check->starts);
}

static bool
are_equal(const uint32_t *these, const uint32_t *those, uint64_t count)
{
	return memcmp(these, those, (size_t)count * sizeof *these) == 0;
}

bool
power_check_passes(const struct power_check *check, struct exponent *exponent,
                   const struct map *target, struct map *work)
{
	exponent_prepare(exponent, check->count);
	map_gather(work->next, target->next, check->points, check->count);
	for (uint64_t first = 0, end; first < check->count; first = end) {
		end = bits_next(check->starts, check->count, first + 1);
		const uint64_t turn = exponent_residue(exponent, 0, end - first);

		if (!are_equal(work->next + first, check->points + first + turn,
		               end - first - turn) ||
		    !are_equal(work->next + end - turn, check->points + first, turn))
			return false;
	}
	if (check->count == target->n)
		return true;
	map_gather(work->next, target->next, check->partners.next, target->n);
	return are_equal(work->next, target->next, target->n);
}
