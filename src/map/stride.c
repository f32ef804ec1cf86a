#include "map/stride.h"

/*
 * One step will do if a third of the points are leaves. Otherwise a few squarings are cheaper than
 * the rounds that they save.
 */
uint64_t
stride_for(const struct image *image, const struct map *map)
{
	return map->n < 3 * image->leaves ? 1 : map->n < 6 * image->leaves ? 8 : 16;
}

void
stride_jump(struct map *jump, struct image *image, const struct map *map, uint64_t stride)
{
	struct map spare = { 0 };

	image_free(image);
	map_new(jump, map->n);
	if (stride > 2)
		map_new(&spare, map->n);
	map_gather(jump->next, map->next, map->next, map->n);
	for (uint64_t done = 2; done < stride; done *= 2) {
		const struct map half = *jump;

		map_gather(spare.next, half.next, half.next, map->n);
		*jump = spare;
		spare = half;
	}
	map_free(&spare);
	image_find(image, jump);
}
