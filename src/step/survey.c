#include "step/survey.h"

#include <stdlib.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/random.h"
#include "map/tally.h"
#include "step/guard.h"
#include "step/stages.h"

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

static void
merge_tallies(struct search *search)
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
	struct tally *const type =
		memory_grow(survey->shape.type, search->tallies + 1, sizeof *type, search->report);

	if (!type)
		return false;
	survey->shape.type = type;
	if (search->tallies > 0 && type[search->tallies - 1].length == length)
		type[search->tallies - 1].count += count;
	else
		type[search->tallies++] = (struct tally){ length, count };
	if (search->tallies > 2 * survey->shape.length_count + UNMERGED_LEAST)
		merge_tallies(search);
	if (length * count > search_missing(search))
		return guard_refuse_hidden_state(search->report);
	search->cyclic += length * count;
	if (!search->listed)
		return true;
	struct rooted_cycle *const cycles = memory_grow(survey->cycles, search->cycle_count + 1,
	                                                sizeof *cycles, search->report);

	if (!cycles)
		return false;
	survey->cycles = cycles;
	cycles[search->cycle_count++] = (struct rooted_cycle){ root, length };
	return true;
}

bool
search_run(struct search *search, void (*work)(void *context, unsigned worker), void *context)
{
	threads_run(search->stepper->copies, work, context);
	return search->faults == 0 || guard_refuse_least_fault(search->stepper, search->report);
}

bool
search_step(struct search *search, struct lanes *lanes, bool mark_all)
{
	if (shared_load(&search->faults) == 0 && lanes_step(lanes, mark_all))
		return true;
	shared_or(&search->faults, 1);
	return false;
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

static int
by_root(const void *a, const void *b)
{
	const struct rooted_cycle *const first = a, *const second = b;

	return (first->root > second->root) - (first->root < second->root);
}

/* At most half of the keys are stations', so that the least key above them fits in a word. */
static bool
prepare(struct search *search)
{
	const struct ranking ranking = search->ranking;
	const uint64_t keys = UINT64_C(1) << ranking.bits;
	const uint64_t most = (UINT64_C(1) << survey_tuning.station_bits) / ranking.highs;

	search->station_keys =
		max64(min64(min64(keys >> survey_tuning.spacing_bits, most), keys / 2), 1);
	search->lanes = memory_get(search->stepper->copies, sizeof *search->lanes, search->report);
	for (unsigned copy = 0; search->lanes && copy < search->stepper->copies; copy++)
		lanes_prepare(&search->lanes[copy], search->stepper, copy, ranking,
		              (uint32_t)search->station_keys << ranking_shift(&ranking),
		              search->listed);
	return search->lanes != NULL;
}

bool
survey_take(struct survey *survey, const struct stepper *stepper, bool listed,
            struct report *report)
{
	struct search search = {
		.stepper = stepper,
		.survey = survey,
		.report = report,
		.listed = listed,
		.ranking =
			ranking_new(stepper->last, stepper->low_bits,
		                    survey_tuning.seed ? survey_tuning.seed : random_fresh_seed()),
	};

	*survey = (struct survey){ .shape.points = stepper->last + 1 };
	const bool taken =
		prepare(&search) && stations_walk(&search) &&
		(search_missing(&search) == 0 || (census_take(&search) && leaders_elect(&search)));

	memory_free(search.lanes);
	memory_free(search.circling);
	memory_free(search.lacking);
	if (!taken) {
		survey_free(survey);
		return false;
	}
	merge_tallies(&search);
	if (search.cycle_count > 1)
		qsort(survey->cycles, (size_t)search.cycle_count, sizeof *survey->cycles, by_root);
	return true;
}

void
survey_free(struct survey *survey)
{
	shape_free(&survey->shape);
	memory_free(survey->cycles);
	survey->cycles = NULL;
}
