/*
 * A survey's last stage: the cycles that hold no station.
 *
 * Only the main thread may allocate. So the work goes in rounds: a thread stops when it has found
 * enough, and the main thread takes over the finds of all before the next round.
 */
#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "step/survey/search.h"

/* Batches that a thread takes at a time. */
enum { BATCH_STEP = 16 };

/* Cycles of one length. If they are listed, there is one. */
struct find {
	uint64_t length, count, root;
};

struct voter {
	uint64_t batch, last_batch; /* taken from the share, but not yet walked */
	struct find *finds;
	size_t find_count;
};

struct election {
	struct search *search;
	unsigned batch_bits;
	struct share share; /* of batches, in order of rank, since long cycles have low leaders */
	uint64_t cyclic;    /* shared: the points on all cycles found, taken over or not */
	struct voter voters[THREADS_MOST];
};

/* The lanes are in step, so all that have just come home have cycles of one length. */
static void
note_leaders(struct election *election, struct voter *voter, const struct lanes *lanes)
{
	if (lanes->home_count == 0)
		return;
	(void)shared_add(&election->cyclic, lanes->steps * lanes->home_count);
	if (!lanes->keeps_least)
		voter->finds[voter->find_count++] =
			(struct find){ lanes->steps, lanes->home_count, 0 };
	for (size_t w = 0; lanes->keeps_least && 64 * w < lanes->count; w++)
		for (uint64_t rest = lanes->home[w]; rest; rest &= rest - 1)
			voter->finds[voter->find_count++] =
				(struct find){ lanes->steps, 1,
				               column_at(lanes, lanes->least,
				                         64 * w + lowest_one(rest)) };
}

/* Leaves no lanes if the batch is all stations, or in a bucket that is full. */
static void
start_batch(const struct election *election, struct lanes *lanes, uint64_t batch)
{
	const struct search *const search = election->search;
	const uint64_t size = UINT64_C(1) << election->batch_bits;
	const uint64_t low = batch / search->ranking.highs * size;
	const uint64_t first = max64(low, search->station_keys);

	lanes->count = 0;
	if (first < low + size &&
	    (!search->lacking || bits_has(search->lacking, low >> search->bucket_shift)))
		lanes_start(lanes, first, (size_t)(low + size - first),
		            (uint32_t)(batch % search->ranking.highs));
	meter_add(size);
}

static void
vote(void *context, unsigned worker)
{
	struct election *const election = context;
	struct search *const search = election->search;
	struct lanes *const lanes = &search->lanes[worker];
	struct voter voter = election->voters[worker];

	while (voter.find_count < survey_tuning.finds &&
	       shared_load(&election->cyclic) <= search->stepper->last &&
	       (voter.batch < voter.last_batch ||
	        share_take(&election->share, &voter.batch, &voter.last_batch))) {
		for (start_batch(election, lanes, voter.batch++); lanes->count > 0;
		     lanes_drop(lanes)) {
			if (!search_step(search, lanes, false))
				return;
			note_leaders(election, &voter, lanes);
		}
	}
	election->voters[worker] = voter;
}

/* Sets *more if any thread stopped for want of room. */
static bool
take_finds(struct election *election, bool *more)
{
	*more = false;
	for (unsigned copy = 0; copy < election->search->stepper->copies; copy++) {
		struct voter *const voter = &election->voters[copy];

		*more |= voter->find_count >= survey_tuning.finds;
		for (size_t i = 0; i < voter->find_count; i++)
			if (!search_add(election->search, voter->finds[i].length,
			                voter->finds[i].count, voter->finds[i].root))
				return false;
		voter->find_count = 0;
	}
	return true;
}

bool
leaders_elect(struct search *search)
{
	const unsigned key_bits = search->lacking ? search->bucket_shift : search->ranking.bits;
	const unsigned batch_bits = (unsigned)min64(survey_tuning.batch_bits, key_bits);
	const uint64_t ranks = (uint64_t)search->ranking.highs << search->ranking.bits;
	const size_t room = survey_tuning.finds + ((size_t)1 << batch_bits);
	struct election election = { search, batch_bits, share_of(ranks >> batch_bits, BATCH_STEP),
		                     .cyclic = search->cyclic };
	struct find *const finds = memory_get_sparse((uint64_t)room * search->stepper->copies,
	                                             sizeof *finds, search->report);
	bool going = finds != NULL;

	for (unsigned copy = 0; going && copy < search->stepper->copies; copy++)
		election.voters[copy].finds = finds + copy * room;
	meter_start("finding short cycles", ranks);
	for (bool more = true; going && more;)
		going = search_run(search, vote, &election) && take_finds(&election, &more);
	memory_free(finds);
	return going;
}
