/*
 * A survey's second stage: finding the few buckets of rank in which points are missing.
 *
 * A counter is one byte, so that they stay in the cache, and it wraps. What a bucket lacks is then
 * known only modulo 256. But that is never more than it truly lacks, so if the sum over all buckets
 * is the number of missing points, every bucket is right.
 */
#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "step/survey/search.h"

/* For all workers together. */
#define COUNTERS_MOST (UINT64_C(32) << 20)

struct census {
	struct search *search;
	struct share stations, gaps;
	unsigned shift; /* from a key to its bucket */
	uint64_t buckets;
	uint8_t *counters; /* `buckets` for each worker */
};

/* Loads come before stores; see "Loads before stores" in src/README.md. */
static void
count_keys(uint8_t *counters, const uint32_t *keys, size_t count, unsigned shift)
{
	size_t i = 0;

	for (; i + 8 <= count; i += 8) {
		uint32_t buckets[8];

		UNROLLED
		for (size_t j = 0; j < 8; j++)
			buckets[j] = keys[i + j] >> shift;
		UNROLLED
		for (size_t j = 0; j < 8; j++)
			counters[buckets[j]]++;
	}
	for (; i < count; i++)
		counters[keys[i] >> shift]++;
}

static void
drop_stations_off_cycles(const struct search *search, struct lanes *lanes)
{
	for (size_t i = 0; i < lanes->count; i++)
		if (!bits_has(search->on_cycle,
		              search_station(search, lanes->own.low[i],
		                             lanes->wide ? lanes->own.high[i] : 0)))
			lanes_end(lanes, i);
	lanes_drop(lanes);
}

/* The keys that stand for no point are counted too, so that all buckets are of one size. */
static void
count_gaps(struct census *census, uint8_t *counters)
{
	const struct search *const search = census->search;
	const uint64_t first = search->stepper->last + 1;
	uint64_t begin, end;

	while (share_take(&census->gaps, &begin, &end))
		for (uint64_t x = first + begin; x < first + end; x++)
			counters[ranking_key(&search->ranking, (uint32_t)x,
			                     (uint32_t)(x >> search->ranking.bits)) >>
			         census->shift]++;
}

/* Each of these walks reaches a station, so needs no mark: the marks hold each step's keys. */
static bool
count_points(void *context, unsigned worker)
{
	struct census *const census = context;
	struct lanes *const lanes = &census->search->lanes[worker];
	uint8_t *const counters = census->counters + worker * census->buckets;

	while (search_start_stations(census->search, &census->stations, lanes)) {
		for (drop_stations_off_cycles(census->search, lanes); lanes->count > 0;
		     lanes_drop(lanes)) {
			if (!lanes_step(lanes, true))
				return false;
			count_keys(counters, lanes->mark.low, lanes->count, census->shift);
		}
	}
	count_gaps(census, counters);
	return true;
}

static bool
find_lacking(const struct census *census)
{
	struct search *const search = census->search;
	const uint64_t size = (uint64_t)search->ranking.highs << search->bucket_shift;
	uint64_t lacked = 0;

	if (!(search->lacking = bits_new(census->buckets, search->report)))
		return false;
	for (uint64_t bucket = 0; bucket < census->buckets; bucket++) {
		uint8_t lack = (uint8_t)size;

		for (unsigned w = 0; w < search->stepper->workers; w++)
			lack -= census->counters[w * census->buckets + bucket];
		if (lack > 0)
			bits_add(search->lacking, bucket);
		lacked += lack;
	}
	if (lacked != search_missing(search)) {
		memory_free(search->lacking);
		search->lacking = NULL;
	}
	return true;
}

/* The last stage skips only full buckets, so a census is taken only if most will be full. */
bool
census_take(struct search *search)
{
	const struct ranking *const ranking = &search->ranking;
	const unsigned missing_bits = highest_one(search_missing(search)) + 1;
	const unsigned most =
		(unsigned)min64(ranking->bits - min64(ranking->bits, survey_tuning.run_bits),
	                        highest_one(COUNTERS_MOST / search->stepper->workers));
	const unsigned bits = (unsigned)min64(missing_bits + survey_tuning.bucket_bits, most);
	struct census census = {
		.search = search,
		.stations = search_stations(search),
		.gaps = share_points(((uint64_t)ranking->highs << ranking->bits) - 1 -
		                     search->stepper->last),
		.shift = 32 - bits,
		.buckets = UINT64_C(1) << bits,
	};

	if (bits <= missing_bits)
		return true;
	search->bucket_shift = ranking->bits - bits;
	census.counters =
		memory_get_shared(census.buckets, search->stepper->workers, search->report);
	meter_start("counting their points", search->station_keys * ranking->highs);
	const bool taken = census.counters &&
	                   guard_run(search->guard, count_points, &census, sizeof census) &&
	                   guard_stop(search->guard) && find_lacking(&census);

	memory_free(census.counters);
	return taken;
}
