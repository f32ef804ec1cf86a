#include "ladder/write.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/meter.h"

void
rungs_begin(struct rung_writer *writer, uint64_t lines, uint64_t rungs, uint64_t copies,
            struct output *out)
{
	writer->out = out;
	writer->count = 0;
	output_format(out, "%" PRIu64 " %" PRIu64 " %" PRIu64 "\n", lines, rungs, copies);
	meter_start("writing", rungs);
}

void
rungs_flush(struct rung_writer *writer)
{
	output_numbers(writer->out, writer->rungs, writer->count, 0, ' ');
	meter_add(writer->count);
	writer->count = 0;
}

/* The last space is still in the buffer, so it can be taken back. */
void
rungs_end(struct rung_writer *writer)
{
	const bool spaced = writer->count > 0;

	rungs_flush(writer);
	writer->out->at -= spaced;
	output_byte(writer->out, '\n');
}

/*
 * A rung swaps two neighbouring tokens, so it puts at most one pair in order. An insertion sort of
 * the tokens' ends swaps only pairs that are out of order, so no ladder has fewer rungs.
 */

/* A Fenwick tree: counts[y] is how many successors so far lie between y & (y + 1) and y. */
uint64_t
ladder_fewest_rungs(const struct map *map)
{
	uint32_t *const counts = memory_get(map->n, sizeof *counts);
	uint64_t inversions = 0;

	meter_start("counting rungs", map->n);
	for (uint64_t x = 0; x < map->n; x++) {
		inversions += x;
		for (uint64_t end = map->next[x]; end > 0; end &= end - 1)
			inversions -= counts[end - 1];
		for (uint64_t y = map->next[x]; y < map->n; y |= y + 1)
			counts[y]++;
		meter_tick(x);
	}
	memory_free(counts);
	return inversions;
}

void
ladder_write(struct map *map, uint64_t copies, struct output *out)
{
	uint32_t *const ends = map->next;
	struct rung_writer writer;

	rungs_begin(&writer, map->n, ladder_fewest_rungs(map), copies, out);
	for (uint64_t x = 1; x < map->n; x++) {
		const uint32_t end = ends[x];
		uint32_t line = (uint32_t)x;

		for (; line > 0 && ends[line - 1] > end; line--) {
			rungs_put(&writer, line);
			ends[line] = ends[line - 1];
		}
		ends[line] = end;
	}
	rungs_end(&writer);
}
