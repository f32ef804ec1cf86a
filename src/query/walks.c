#include "query/walks.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "map/upstream.h"

enum { BLOCK = 1024 };

void
walks_orbit(const struct query_map *subject, uint32_t x, struct output *out)
{
	const struct map *const map = &subject->map;
	uint64_t *const seen = bits_new(map->n);
	uint32_t block[BLOCK];

	meter_start("walking", 0);
	while (!bits_has(seen, x)) {
		size_t count = 0;

		for (; count < BLOCK && !bits_has(seen, x); x = map->next[x]) {
			bits_add(seen, x);
			block[count++] = x;
		}
		labels_print(&subject->record, block, count, '\n', out);
		meter_add(count);
	}
	memory_free(seen);
}

void
walks_print(struct query_map *subject, const struct walk_sum *walk, struct output *out)
{
	label_print(&subject->record, walk->end, out);
	if (subject->weights.values.at) {
		output_byte(out, '\t');
		weights_print(&subject->weights, walk, out);
	}
	output_byte(out, '\n');
}

bool
walks_refuse_backwards(const struct query_map *subject, uint32_t x, uint64_t line,
                       struct report *report)
{
	return fail_at(report, line, "point %s is on no cycle, so it cannot be walked backwards",
	               label_quote(&subject->record, x).text);
}

bool
walks_destination(struct query_map *subject, uint32_t x, const struct numeral *steps,
                  struct output *out)
{
	struct walk_sum walk;

	if (!walk_sum_find(&walk, &subject->map, subject->weights.values.at, x, steps))
		return walks_refuse_backwards(subject, x, 0, out->report);
	walks_print(subject, &walk, out);
	return true;
}

void
walks_upstream(struct query_map *subject, uint32_t x, struct output *out)
{
	upstream_list(&subject->map, x);
	labels_print(&subject->record, subject->map.next, (size_t)subject->map.n, '\n', out);
}
