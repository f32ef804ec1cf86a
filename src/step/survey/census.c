/*
 * A survey's second stage: finding the few buckets of rank in which points are missing.
 *
 * A counter is one byte, so that they stay in the cache, and it wraps. What a bucket lacks is then
 * known only modulo 256. But that is never more than it truly lacks, so if the sum over all buckets
 * is the number of missing points, every bucket is right.
 *
 * The points that have the same high bits are a row, and a whole row puts as many in each bucket.
 * The last row is uneven, since some of its keys stand for no point. Either those keys are counted
 * too, or, if the row's points are fewer, the row is left out by subtracting them.
 */
#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "step/survey/search.h"

/* For all workers together. */
#define COUNTERS_MOST (UINT64_C(32) << 20)

enum { KEYS_AT_A_TIME = 256 };

struct census {
	struct search *search;
	struct share stations;
	struct share last_row; /* its lesser part, which starts at `first_low` */
	uint32_t first_low;
	bool subtracts; /* that part is the points */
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

/* Kept apart from count_keys(), so that compilers vectorise it. */
static void
find_keys(uint32_t keys[restrict KEYS_AT_A_TIME], const struct ranking ranking, uint32_t low)
{
	for (uint32_t i = 0; i < KEYS_AT_A_TIME; i++)
		keys[i] = ranking_key(&ranking, low + i, ranking.highs - 1);
}

static void
count_last_row(struct census *census, uint8_t *counters)
{
	const struct search *const search = census->search;
	uint32_t keys[KEYS_AT_A_TIME];
	uint64_t begin, end;

	while (share_take(&census->last_row, &begin, &end)) {
		for (; begin < end; begin += KEYS_AT_A_TIME) {
			find_keys(keys, search->ranking, census->first_low + (uint32_t)begin);
			count_keys(counters, keys, min_size(end - begin, KEYS_AT_A_TIME),
			           census->shift);
		}
	}
	for (uint64_t bucket = 0; census->subtracts && bucket < census->buckets; bucket++)
		counters[bucket] = (uint8_t)-counters[bucket];
}

/* Each of these walks reaches a station, so needs no mark: the marks hold each step's keys. */
static bool
count_points(void *context, unsigned worker)
{
	struct census *const census = context;
	struct lanes *const lanes = &census->search->lanes[worker];
	uint8_t *const counters = census->counters + worker * census->buckets;

	count_last_row(census, counters);
	while (search_start_stations(census->search, &census->stations, lanes)) {
		for (drop_stations_off_cycles(census->search, lanes); lanes->count > 0;
		     lanes_drop(lanes)) {
			if (!lanes_step(lanes, true))
				return false;
			count_keys(counters, lanes->mark.low, lanes->count, census->shift);
		}
	}
	return true;
}

static void
find_lacking(const struct census *census)
{
	struct search *const search = census->search;
	const uint64_t size = (uint64_t)(search->ranking.highs - census->subtracts)
	                      << search->bucket_shift;
	uint64_t lacked = 0;

	search->lacking = bits_new(census->buckets);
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
	const uint64_t row = UINT64_C(1) << ranking->bits, points = search->stepper->last % row + 1;
	struct census census = {
		.search = search,
		.stations = search_stations(search),
		.last_row = share_points(min64(points, row - points)),
		.first_low = points < row / 2 ? 0 : (uint32_t)points,
		.subtracts = points < row / 2,
		.shift = 32 - bits,
		.buckets = UINT64_C(1) << bits,
	};

	if (bits <= missing_bits)
		return true;
	search->bucket_shift = ranking->bits - bits;
	census.counters = memory_get_shared(census.buckets, search->stepper->workers);
	meter_start("counting their points", search->station_keys * ranking->highs);
	const bool taken = guard_run(search->guard, count_points, &census, sizeof census) &&
	                   guard_stop(search->guard);

	if (taken)
		find_lacking(&census);
	memory_free(census.counters);
	return taken;
}
