#include "word/split.h"

#include "base/machine.h"
#include "base/numeral.h"

static bool
is_digit_at(const struct run *run, size_t offset)
{
	return offset < run->length && is_digit(run->text[offset]);
}

/* Counts the ways from an offset on, given those from later ones. *part gets the start of one. */
static unsigned
ways_from(const struct run *run, size_t offset, struct part *part)
{
	const size_t last = min_size(offset + run->generators->longest, run->length);
	unsigned ways = 0;
	uint64_t hash = 0;

	for (size_t name_end = offset + 1; name_end <= last && !is_digit_at(run, offset);
	     name_end++) {
		size_t end = name_end;

		hash = name_hash_on(hash, run->text[name_end - 1]);
		const struct generator *const generator = generators_find(
			run->generators, run->text + offset, name_end - offset, hash);

		while (generator && !is_digit_at(run, name_end - 1) && is_digit_at(run, end))
			end++;
		if (generator && run->ways[end] > 0) {
			ways += run->ways[end];
			*part = (struct part){ generator, name_end, end };
		}
	}
	return ways;
}

/*
 * If the whole run is a name, `ways` is left 0 for every byte within it. So run_part() can find no
 * shorter part, and gives the whole.
 */
unsigned
run_count_ways(const struct run *run)
{
	struct part unused;

	memset(run->ways, 0, run->length);
	run->ways[run->length] = 1;
	if (generators_find(run->generators, run->text, run->length,
	                    name_hash(run->text, run->length)))
		return 1;
	for (size_t offset = run->length; offset-- > 0;)
		run->ways[offset] = (uint8_t)min64(ways_from(run, offset, &unused), 2);
	return run->ways[0];
}

struct part
run_part(const struct run *run, size_t offset)
{
	struct part part = { 0 };

	(void)ways_from(run, offset, &part);
	return part;
}
