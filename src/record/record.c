#include "record/record.h"

#include <inttypes.h>

bool
record_check_permutation(struct image *image, const struct map *map, unsigned base,
                         const char *need, struct report *report)
{
	struct image found;

	if (!image_find(&found, map, report))
		return false;
	if (found.leaves > 0) {
		const struct collision collision = image_collision(&found, map);

		report_error(report, 0,
		             "points %" PRIu64 " and %" PRIu64 " have the same successor, %" PRIu64
		             "; %s needs a permutation",
		             (uint64_t)collision.first + base, (uint64_t)collision.second + base,
		             (uint64_t)collision.successor + base, need);
	}
	if (found.leaves == 0 && image)
		*image = found;
	else
		image_free(&found);
	return found.leaves == 0;
}
