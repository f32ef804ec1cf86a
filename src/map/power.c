/*
 * The choice between five strategies, and the two that are made of plain passes.
 *
 *   small      a few points: see small.h.
 *   stepping   a small exponent: a gather for each step.
 *   merging    a large exponent, and a large map like a random one: see power_merge.c.
 *   shrinking  many leaves: after t steps every point is in the core, the image of f^t. So f^k is
 *              f^t followed by the power k - t of f on the core, which is a smaller map. The steps
 *              that such rounds have taken from the exponent are `spent`.
 *   walking    few leaves, so long runs: see power_walk.c.
 */
#include "map/power.h"

#include "map/small.h"
#include "map/stride.h"
#include "map/subset.h"
#include "map/tuning.h"

static bool raise_map(struct map *map, struct image *image, struct exponent *exponent,
                      uint64_t spent, struct report *report);

static bool
power_by_stepping(struct map *map, uint64_t steps, struct report *report)
{
	struct map result;

	if (steps == 0)
		map_make_identity(map);
	if (steps <= 1)
		return true;
	if (!map_new(&result, map->n, report))
		return false;
	map_gather(result.next, map->next, map->next, map->n);
	if (steps == 4) {
		map_gather(map->next, result.next, result.next, map->n);
		map_free(&result);
		return true;
	}
	for (uint64_t done = 2; done < steps; done++)
		map_gather(result.next, map->next, result.next, map->n);
	map_replace(map, &result);
	return true;
}

/*
 * Splits a map in two. `core` is set to the points that can be reached in `stride` steps, and they
 * are numbered by rank. `map` comes to send each point to the rank that those steps lead to, and
 * `inner` is one step of the map within the core. Frees the image.
 */
static bool
split_off_core(struct map *map, struct image *image, uint64_t stride, struct subset *core,
               struct map *inner, struct report *report)
{
	struct map jump = { 0 };
	const bool ready = (stride == 1 || stride_jump(&jump, image, map, stride, report)) &&
	                   subset_new(core, image->bits, map->n, report) &&
	                   map_new(inner, core->count, report);

	image_free(image);
	if (!ready) {
		map_free(&jump);
		return false;
	}
	if (stride == 1) {
		subset_rank(core, map->next, map->n);
		subset_pick(core, inner->next, map->next);
	} else {
		subset_pick(core, inner->next, map->next);
		subset_rank(core, inner->next, inner->n);
		map_replace(map, &jump);
		subset_rank(core, map->next, map->n);
	}
	return true;
}

/* NOLINTBEGIN(misc-no-recursion) */

/*
 * Recurses through raise_map(), under 90 deep. Each step of the stride removes at least as many
 * points as the core has leaves. So if the core has leaves enough for another round, it has at most
 * 3/4 of the points.
 */
static bool
power_by_shrinking(struct map *map, struct image *image, struct exponent *exponent, uint64_t spent,
                   struct report *report)
{
	uint64_t stride = stride_for(image, map);
	struct subset core = { 0 };
	struct map inner = { 0 }, members = { 0 };

	while (exponent_at_most(exponent, spent, stride - 1))
		stride /= 2;

	const bool raised = split_off_core(map, image, stride, &core, &inner, report) &&
	                    raise_map(&inner, image, exponent, spent + stride, report) &&
	                    map_new(&members, core.count, report);

	if (raised) {
		subset_pick(&core, members.next, NULL);
		map_gather(inner.next, members.next, inner.next, inner.n);
		map_gather(map->next, inner.next, map->next, map->n);
	}
	map_free(&members);
	map_free(&inner);
	subset_free(&core);
	return raised;
}

static bool
raise_map(struct map *map, struct image *image, struct exponent *exponent, uint64_t spent,
          struct report *report)
{
	if (map->n < tuning.small) {
		image_free(image);
		small_power(map, exponent, spent);
		return true;
	}
	if (exponent_at_most(exponent, spent, tuning.most_steps)) {
		image_free(image);
		return power_by_stepping(map, exponent->numeral.size - spent, report);
	}
	if (!image->bits && !image_find(image, map, report))
		return false;
	if (image_has_many_leaves(image, map))
		return power_by_shrinking(map, image, exponent, spent, report);
	return power_by_walking(map, image, exponent, spent, report);
}

/* NOLINTEND(misc-no-recursion) */

/*
 * Stepping and walking both need a second array of points. Rounds of shrinking hold their maps all
 * at once, each at most 3/4 of the one before, with an index of each core.
 */
struct memory_cost
power_cost(const struct numeral *exponent)
{
	if (exponent && numeral_is_natural(exponent) && exponent->size <= tuning.most_steps)
		return exponent->size <= 1 ? (struct memory_cost){ 4, 4 }
		                           : (struct memory_cost){ 8, 8 };
	return (struct memory_cost){ exponent ? 8 : 4, exponent && exponent->negative ? 9 : 20 };
}

bool
map_power(struct map *map, struct image *image, struct exponent *exponent, struct report *report)
{
	const struct numeral *const power = &exponent->numeral;

	if (power->negative && !power->huge && power->size == 1) {
		image_free(image);
		return map_invert(map, report);
	}
	bool done = false;

	exponent_prepare(exponent, map->n);
	if (!image->bits && map->n >= tuning.merged && !exponent_at_most(exponent, 0, map->n) &&
	    !power_by_merging(map, exponent, &done, report))
		return false;
	return done || raise_map(map, image, exponent, 0, report);
}
