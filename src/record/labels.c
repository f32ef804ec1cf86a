#include "record/labels.h"

#include <inttypes.h>
#include <stdio.h>

void
label_print(const struct record *record, uint64_t point, struct output *out)
{
	output_number(out, point + record->base);
}

void
labels_print(const struct record *record, const uint32_t *points, size_t count, char separator,
             struct output *out)
{
	output_numbers(out, points, count, record->base, separator);
}

struct quote
label_quote(const struct record *record, uint32_t point)
{
	struct quote label;

	(void)snprintf(label.text, sizeof label.text, "%" PRIu64, (uint64_t)point + record->base);
	return label;
}

bool
label_find(const struct record *record, uint64_t number, uint32_t *point, uint64_t line,
           struct report *report)
{
	*point = (uint32_t)(number - record->base);
	if (record->n == 0)
		return fail_at(report, line, "%" PRIu64 " is not a point, since the map has none",
		               number);
	return number - record->base < record->n ||
	       fail_at(report, line, "%" PRIu64 " is not one of the map's points, %u to %" PRIu64,
	               number, record->base, record->n - 1 + record->base);
}

bool
record_check_permutation(const struct record *record, const struct map *map, struct image *image,
                         const char *need, struct report *report)
{
	struct image found;

	if (!image_find(&found, map, report))
		return false;
	if (found.leaves > 0) {
		const struct collision collision = image_collision(&found, map);

		report_error(report, 0,
		             "points %s and %s have the same successor, %s; %s needs a permutation",
		             label_quote(record, collision.first).text,
		             label_quote(record, collision.second).text,
		             label_quote(record, collision.successor).text, need);
	}
	if (found.leaves == 0 && image)
		*image = found;
	else
		image_free(&found);
	return found.leaves == 0;
}
