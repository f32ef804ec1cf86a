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

#include "map/image.h"
#include "map/small.h"
#include "map/subset.h"
#include "map/tuning.h"

static void raise_map(struct map *map, struct image *image, struct exponent *exponent,
                      uint64_t spent);

static void
power_by_stepping(struct map *map, uint64_t steps)
{
	struct map result;

	if (steps == 0)
		map_make_identity(map);
	if (steps <= 1)
		return;
	map_new(&result, map->n);
	map_gather(result.next, map->next, map->next, map->n);
	if (steps == 4) {
		map_gather(map->next, result.next, result.next, map->n);
		map_free(&result);
		return;
	}
	for (uint64_t done = 2; done < steps; done++)
		map_gather(result.next, map->next, result.next, map->n);
	map_replace(map, &result);
}

/*
 * Splits a map in two. `core` is set to the points that can be reached in `stride` steps, and they
 * are numbered by rank. `map` comes to send each point to the rank that those steps lead to, and
 * `inner` is one step of the map within the core. Frees the image.
 */
static void
split_off_core(struct map *map, struct image *image, uint64_t stride, struct subset *core,
               struct map *inner)
{
	struct map jump = { 0 };

	if (stride > 1)
		stride_jump(&jump, image, map, stride);
	subset_new(core, image->bits, map->n);
	map_new(inner, core->count);
	image_free(image);
	if (stride == 1) {
		subset_rank(core, map->next, map->n);
		subset_pick(core, inner->next, map->next);
	} else {
		subset_pick(core, inner->next, map->next);
		subset_rank(core, inner->next, inner->n);
		map_replace(map, &jump);
		subset_rank(core, map->next, map->n);
	}
}

/* NOLINTBEGIN(misc-no-recursion) */

/*
 * Recurses through raise_map(), under 90 deep. Each step of the stride removes at least as many
 * points as the core has leaves. So if the core has leaves enough for another round, it has at most
 * 3/4 of the points.
 */
static void
power_by_shrinking(struct map *map, struct image *image, struct exponent *exponent, uint64_t spent)
{
	uint64_t stride = stride_for(image, map);
	struct subset core;
	struct map inner, members;

	while (exponent_at_most(exponent, spent, stride - 1))
		stride /= 2;
	split_off_core(map, image, stride, &core, &inner);
	raise_map(&inner, image, exponent, spent + stride);
	map_new(&members, core.count);
	subset_pick(&core, members.next, NULL);
	map_gather(inner.next, members.next, inner.next, inner.n);
	map_gather(map->next, inner.next, map->next, map->n);
	map_free(&members);
	map_free(&inner);
	subset_free(&core);
}

static void
raise_map(struct map *map, struct image *image, struct exponent *exponent, uint64_t spent)
{
	if (map->n < tuning.small) {
		image_free(image);
		small_power(map, exponent, spent);
	} else if (exponent_at_most(exponent, spent, tuning.most_steps)) {
		image_free(image);
		power_by_stepping(map, exponent->numeral.size - spent);
	} else {
		if (!image->bits)
			image_find(image, map);
		if (image_has_many_leaves(image, map))
			power_by_shrinking(map, image, exponent, spent);
		else
			power_by_walking(map, image, exponent, spent);
	}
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

void
map_power(struct map *map, struct image *image, struct exponent *exponent)
{
	const struct numeral *const power = &exponent->numeral;
	const bool may_merge =
		!image->bits && map->n >= tuning.merged && !exponent_at_most(exponent, 0, map->n);

	exponent_prepare(exponent, map->n);
	if (power->negative && !power->huge && power->size == 1) {
		image_free(image);
		map_invert(map);
	} else if (!may_merge || !power_by_merging(map, exponent)) {
		raise_map(map, image, exponent, 0);
	}
}
