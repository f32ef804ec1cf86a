/*
 * A survey's last stage: the cycles that hold no station.
 *
 * Shared memory cannot grow. So the work goes in rounds: a worker stops when it has found
 * enough, and the parent takes over the finds of all before the next round.
 */
#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "step/survey/search.h"

/* Batches that a worker takes at a time. */
enum { BATCH_STEP = 16 };

/* Cycles of one length. If they are listed, there is one. */
struct find {
	uint64_t length, count, root;
};

struct leader_worker {
	uint64_t batch, last_batch; /* taken from the share, but not yet walked */
	struct find *finds;
	size_t find_count;
};

struct leader_search {
	struct search *search;
	unsigned batch_bits;
	struct share share; /* of batches, in order of rank, since long cycles have low leaders */
	uint64_t cyclic;    /* shared: the points on all cycles found, taken over or not */
	struct leader_worker workers[THREADS_MOST];
};

/* All lanes have taken as many steps, so those back at their start have cycles of one length. */
static void
note_leaders(struct leader_search *job, struct leader_worker *worker, const struct lanes *lanes)
{
	if (lanes->back_count == 0)
		return;
	(void)shared_add(&job->cyclic, lanes->steps * lanes->back_count);
	if (!lanes->keeps_least)
		worker->finds[worker->find_count++] =
			(struct find){ lanes->steps, lanes->back_count, 0 };
	for (size_t w = 0; lanes->keeps_least && 64 * w < lanes->count; w++)
		for (uint64_t rest = lanes->back[w]; rest; rest &= rest - 1)
			worker->finds[worker->find_count++] =
				(struct find){ lanes->steps, 1,
				               column_at(lanes, lanes->least,
				                         64 * w + lowest_one(rest)) };
}

/* Leaves no lanes if the batch is all stations, or in a bucket that is full. */
static void
start_batch(const struct leader_search *job, struct lanes *lanes, uint64_t batch)
{
	const struct search *const search = job->search;
	const uint64_t size = UINT64_C(1) << job->batch_bits;
	const uint64_t low = batch / search->ranking.highs * size;
	const uint64_t first = max64(low, search->station_keys);

	lanes->count = 0;
	if (first < low + size &&
	    (!search->lacking || bits_has(search->lacking, low >> search->bucket_shift)))
		lanes_start(lanes, first, (size_t)(low + size - first),
		            (uint32_t)(batch % search->ranking.highs));
	meter_add(size);
}

static bool
find_leaders(void *context, unsigned index)
{
	struct leader_search *const job = context;
	struct search *const search = job->search;
	struct lanes *const lanes = &search->lanes[index];
	struct leader_worker worker = job->workers[index];

	while (worker.find_count < survey_tuning.finds &&
	       shared_load(&job->cyclic) <= search->stepper->last &&
	       (worker.batch < worker.last_batch ||
	        share_take(&job->share, &worker.batch, &worker.last_batch))) {
		for (start_batch(job, lanes, worker.batch++); lanes->count > 0; lanes_drop(lanes)) {
			if (!lanes_step(lanes, false))
				return false;
			note_leaders(job, &worker, lanes);
		}
	}
	job->workers[index] = worker;
	return true;
}

/* Sets *more if any worker stopped because its array of finds was full. */
static bool
take_finds(struct leader_search *job, bool *more)
{
	*more = false;
	for (unsigned w = 0; w < job->search->stepper->workers; w++) {
		struct leader_worker *const worker = &job->workers[w];

		*more |= worker->find_count >= survey_tuning.finds;
		for (size_t i = 0; i < worker->find_count; i++)
			if (!search_add(job->search, worker->finds[i].length,
			                worker->finds[i].count, worker->finds[i].root))
				return false;
		worker->find_count = 0;
	}
	return true;
}

bool
leaders_find(struct search *search)
{
	const unsigned key_bits = search->lacking ? search->bucket_shift : search->ranking.bits;
	const unsigned batch_bits = (unsigned)min64(survey_tuning.batch_bits, key_bits);
	const uint64_t ranks = (uint64_t)search->ranking.highs << search->ranking.bits;
	const size_t room = survey_tuning.finds + ((size_t)1 << batch_bits);
	struct leader_search job = { search, batch_bits, share_of(ranks >> batch_bits, BATCH_STEP),
		                     .cyclic = search->cyclic };
	struct find *const finds =
		memory_get_shared((uint64_t)room * search->stepper->workers, sizeof *finds);
	bool going = true;

	for (unsigned w = 0; going && w < search->stepper->workers; w++)
		job.workers[w].finds = finds + w * room;
	meter_start("finding short cycles", ranks);
	for (bool more = true; going && more;)
		going = guard_run(search->guard, find_leaders, &job, sizeof job) &&
		        take_finds(&job, &more);
	going = going && guard_stop(search->guard);
	workers_stop();
	memory_free(finds);
	return going;
}
