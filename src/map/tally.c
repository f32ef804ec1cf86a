#include "map/shape.h"

#include <stdlib.h>

static int
by_length(const void *a, const void *b)
{
	const struct tally *const first = a, *const second = b;

	return (first->length > second->length) - (first->length < second->length);
}

void
tallies_sort(struct tally *tallies, uint64_t count)
{
	if (count > 1)
		qsort(tallies, (size_t)count, sizeof *tallies, by_length);
}

void
tallies_sum_up(struct shape *shape, uint64_t count)
{
	shape->fixed = shape->cyclic = shape->cycle_count = 0;
	shape->length_count = shape->longest_cycle = 0;
	for (uint64_t i = 0; i < count; i++) {
		const struct tally tally = shape->type[i];

		if (tally.count == 0)
			continue;
		if (tally.length == shape->longest_cycle)
			shape->type[shape->length_count - 1].count += tally.count;
		else
			shape->type[shape->length_count++] = tally;
		shape->fixed += tally.length == 1 ? tally.count : 0;
		shape->cyclic += tally.length * tally.count;
		shape->cycle_count += tally.count;
		shape->longest_cycle = tally.length;
	}
}
