#include "step/survey/survey.h"

#include <stdlib.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/random.h"
#include "step/survey/search.h"

static int
by_root(const void *a, const void *b)
{
	const struct rooted_cycle *const first = a, *const second = b;

	return (first->root > second->root) - (first->root < second->root);
}

/* At most half of the keys are stations', so that the least key above them fits in a word. */
static void
prepare(struct search *search)
{
	const struct ranking ranking = search->ranking;
	const uint64_t keys = UINT64_C(1) << ranking.bits;
	const uint64_t most = (UINT64_C(1) << survey_tuning.station_bits) / ranking.highs;

	search->station_keys =
		max64(min64(min64(keys >> survey_tuning.spacing_bits, most), keys / 2), 1);
	search->lanes = memory_get(search->stepper->workers, sizeof *search->lanes);
	for (unsigned w = 0; w < search->stepper->workers; w++)
		lanes_prepare(&search->lanes[w], search->stepper, ranking,
		              (uint32_t)search->station_keys << ranking_shift(&ranking),
		              search->listed);
}

bool
survey_take(struct survey *survey, struct guard *guard, enum survey_aim aim)
{
	const struct stepper *const stepper = guard->stepper;
	struct search search = {
		.stepper = stepper,
		.survey = survey,
		.guard = guard,
		.report = guard->report,
		.listed = aim == SURVEY_LIST,
		.ranking =
			ranking_new(stepper->last, stepper->low_bits,
		                    survey_tuning.seed ? survey_tuning.seed : random_fresh_seed()),
	};

	*survey = (struct survey){ .shape.points = stepper->last + 1 };
	prepare(&search);
	const bool taken =
		stations_walk(&search) &&
		(search_missing(&search) == 0 || (aim == SURVEY_PERMUTATION && search.has_tail) ||
	         (census_take(&search) && leaders_find(&search)));

	memory_free(search.lanes);
	memory_free(search.on_cycle);
	memory_free(search.lacking);
	if (!taken) {
		survey_free(survey);
		return false;
	}
	search_merge_tallies(&search);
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
