#include "step/survey/search.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "map/shape.h"

struct survey_tuning survey_tuning = {
	/* Fewer lanes fit the cache better, but a batch then spends longer on its last few. */
	.batch_bits = 12,
	/*
	 * Doubling the stations saves n ln 2 steps, but each one costs 24 bytes, and about as much
	 * time as 300 steps.
	 */
	.spacing_bits = 11,
	.station_bits = 21,
	.bucket_bits = 5,
	.run_bits = 9,
	.finds = 1 << 16,
};

void
search_merge_tallies(struct search *search)
{
	struct shape *const shape = &search->survey->shape;

	tallies_sort(shape->type, search->tallies);
	tallies_sum_up(shape, search->tallies);
	search->tallies = shape->length_count;
}

/* Tallies are merged whenever they have doubled, so they stay in proportion to the lengths. */
bool
search_add(struct search *search, uint64_t length, uint64_t count, uint64_t root)
{
	enum { UNMERGED_LEAST = 256 };
	struct survey *const survey = search->survey;

	memory_extend(&survey->shape.type, search->tallies + 1);
	if (search->tallies > 0 && survey->shape.type[search->tallies - 1].length == length)
		survey->shape.type[search->tallies - 1].count += count;
	else
		survey->shape.type[search->tallies++] = (struct tally){ length, count };
	if (search->tallies > 2 * survey->shape.length_count + UNMERGED_LEAST)
		search_merge_tallies(search);
	if (length * count > search_missing(search))
		return guard_refuse_hidden_state(search->report);
	search->cyclic += length * count;
	if (!search->listed)
		return true;
	memory_extend(&survey->cycles, search->cycle_count + 1);
	survey->cycles[search->cycle_count++] = (struct rooted_cycle){ root, length };
	return true;
}

/* A batch has neighbouring keys and one value of the high bits. */
struct share
search_stations(const struct search *search)
{
	const uint64_t batches = ((search->station_keys - 1) >> survey_tuning.batch_bits) + 1;

	return share_of(batches * search->ranking.highs, 1);
}

bool
search_start_stations(const struct search *search, struct share *share, struct lanes *lanes)
{
	const uint32_t highs = search->ranking.highs;
	uint64_t batch, end;

	if (!share_take(share, &batch, &end))
		return false;
	const uint64_t first = batch / highs << survey_tuning.batch_bits;
	const size_t count =
		min_size(search->station_keys - first, (size_t)1 << survey_tuning.batch_bits);

	lanes_start(lanes, first, count, (uint32_t)(batch % highs));
	meter_add(count);
	return true;
}
