/* What the stages of a survey share. survey.h explains them. */
#ifndef STEP_SURVEY_SEARCH_H
#define STEP_SURVEY_SEARCH_H

#include "base/threads.h"
#include "step/survey/lanes.h"
#include "step/survey/survey.h"

struct search {
	const struct stepper *stepper;
	struct guard *guard;
	struct survey *survey;
	struct report *report;
	bool listed;
	struct ranking ranking;
	struct lanes *lanes; /* for each worker */

	uint64_t station_keys; /* the keys below this index are those of stations */
	uint64_t *on_cycle;    /* the set of stations that are on cycles */
	bool has_tail;         /* some station is on a tail */

	/* From the census: the set of buckets that lack a point, or NULL, and the keys in each. */
	uint64_t *lacking;
	unsigned bucket_shift;

	uint64_t cyclic;  /* points on the cycles so far */
	uint64_t tallies; /* in the survey's shape, of which length_count are merged */
	uint64_t cycle_count;
};

static inline uint64_t
search_missing(const struct search *search)
{
	return search->stepper->last + 1 - search->cyclic;
}

/* The index of the station that has this key and these high bits. */
static inline uint64_t
search_station(const struct search *search, uint32_t key, uint32_t high)
{
	return (uint64_t)(key >> ranking_shift(&search->ranking)) * search->ranking.highs + high;
}

/* Adds `count` cycles of one length. If they are listed, there is one, and it has that root. */
bool search_add(struct search *search, uint64_t length, uint64_t count, uint64_t root);

/* Sorts the tallies, and makes one of those that have the same length. */
void search_merge_tallies(struct search *search);

/* The batches of stations, for workers to share out. */
struct share search_stations(const struct search *search);

/* Starts a walk from each station of the share's next batch. False if none is left. */
bool search_start_stations(const struct search *search, struct share *share, struct lanes *lanes);

/* The three stages, in order. Each is false after an error. */
bool stations_walk(struct search *search);
bool census_take(struct search *search);
bool leaders_find(struct search *search);

#endif
