/*
 * Finds each cycle that is left exactly once, from many places at a time and with no locks.
 *
 * A seeker starts at a point and follows the map. If it meets a lower point, its start was not the
 * root of the cycle, so it gives up. If it comes back to its start, that is the root, and the
 * seeker claims the cycle. On the cycle 3 -> 9 -> 5 -> 3, the seeker from 5 gives up at 3, none
 * starts from 9, and the one from 3 goes round. A thread takes its starts in order from a range of
 * points, and keeps many seekers going in turn, as pieces.c does its walkers.
 *
 * Two marks save work. A seeker that comes to a higher point of its range marks it as `passed`:
 * that point is no root, so no seeker need start or go on from it. Otherwise, on a cycle such as
 * 1 -> 2 -> 3 -> ... -> 1, every seeker would climb to the top. And a seeker that claims a cycle
 * marks its points as `done`, for all threads to see.
 *
 * The second mark also keeps seekers safe from the visitor, which may change successors, but only
 * those of points that are done. So a seeker loads a successor first, and trusts it only if the
 * point is then still not done.
 */
#include "map/short_cycles.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"
#include "map/tuning.h"

/* The most starts in a range. Their successors fit in the cache. */
enum { RANGE = 1 << 14 };

struct cycle_search {
	const uint32_t *next;
	struct pieces *pieces;
	uint64_t *done;
	uint32_t *trails; /* for all seekers of all threads */
	struct share starts;
	bool threaded;
	cycle_visitor *visit;
	void *context;
};

struct seeker {
	uint32_t start, at;
	uint64_t length; /* points from `start` to `at`, both included */
	uint32_t *trail; /* the first tuning.short_cycle of those points */
};

/* A thread's starts. Those before `from` have been tried. */
struct start_range {
	uint64_t begin, from, end;
	/* From `begin` on. The last is never set, and stands for any start of an earlier range. */
	bool passed[RANGE + 1];
};

static inline bool
is_done(const struct cycle_search *search, uint64_t x)
{
	return shared_load(&search->done[x / 64]) >> x % 64 & 1;
}

static inline void
mark_done(const struct cycle_search *search, uint32_t x)
{
	if (search->threaded)
		bits_add_shared(search->done, x);
	else
		bits_add(search->done, x);
}

/*
 * Goes round a cycle that was too long for the seeker's trail once more, to mark its points as
 * done. Returns them, if the pieces keep points; else an array that starts with the root.
 */
static const uint32_t *
retrace(const struct cycle_search *search, const struct seeker *seeker)
{
	struct pieces *const pieces = search->pieces;
	uint32_t *const points =
		pieces->points ? pieces->points + shared_add(&pieces->spare, seeker->length) : NULL;
	uint32_t x = seeker->start;

	for (uint64_t i = 0; i < seeker->length; i++, x = shared_load(&search->next[x])) {
		if (points)
			points[i] = x;
		mark_done(search, x);
	}
	return points ? points : seeker->trail;
}

/* The root is not marked as done: any other seeker that comes to it gives up, as it is lower. */
static inline void
claim(const struct cycle_search *search, const struct seeker *seeker)
{
	const uint32_t *points = seeker->trail;

	if (seeker->length > tuning.short_cycle)
		points = retrace(search, seeker);
	else
		for (uint64_t i = 1; i < seeker->length; i++)
			mark_done(search, points[i]);
	search->visit(search->context, points, seeker->length);
}

/*
 * Moves a seeker on while it stays in the range, which is in the cache. When it leaves the range,
 * prefetches for its next turn. False if it has given up or claimed its cycle.
 */
static SPECIALISED bool
advance(const struct cycle_search *search, struct start_range *range, struct seeker *seeker)
{
	for (;;) {
		const uint32_t y = shared_load(&search->next[seeker->at]);

		if (y < seeker->start || is_done(search, seeker->at))
			return false;
		if (y == seeker->start) {
			claim(search, seeker);
			return false;
		}
		seeker->trail[min64(seeker->length++, tuning.short_cycle)] = seeker->at = y;
		if (y - range->begin >= range->end - range->begin) {
			prefetch(search->next + y);
			prefetch(search->done + y / 64);
			return true;
		}
		range->passed[y - range->begin] = true;
	}
}

static bool
take_range(struct cycle_search *search, struct start_range *range)
{
	memset(range->passed, false, sizeof range->passed);
	const bool taken = share_take(&search->starts, &range->begin, &range->end);

	range->from = range->begin;
	meter_add(range->end - range->begin);
	return taken;
}

/* Sets a seeker off from the next point that may be a root. False if there is none. */
static inline bool
begin_trip(struct cycle_search *search, struct start_range *range, struct seeker *seeker)
{
	do {
		for (uint64_t x = range->from; x < range->end; x++) {
			if (shared_load(&search->next[x]) <= x || is_done(search, x) ||
			    range->passed[x - range->begin])
				continue;
			seeker->trail[0] = seeker->start = seeker->at = (uint32_t)x;
			seeker->length = 1;
			range->from = x + 1;
			if (advance(search, range, seeker))
				return true;
		}
	} while (take_range(search, range));
	return false;
}

static void
seek(void *context, unsigned worker)
{
	struct cycle_search *const search = context;
	struct start_range range = { 0 };
	struct seeker seekers[WALKERS] = { { 0 } }, *last = seekers;

	for (size_t i = 0; i < WALKERS; i++)
		seekers[i].trail =
			search->trails + (worker * WALKERS + i) * (tuning.short_cycle + 1);
	while (last < seekers + WALKERS && begin_trip(search, &range, last))
		last++;
	while (last > seekers) {
		for (struct seeker *seeker = seekers; seeker < last; seeker++) {
			const bool passed = range.passed[min64(seeker->start - range.begin, RANGE)];

			if ((passed || !advance(search, &range, seeker)) &&
			    !begin_trip(search, &range, seeker))
				*seeker = *--last;
		}
	}
}

/*
 * A map that fits in the cache needs no seekers. The least point that is not done is a root, so one
 * walk from it takes its cycle. If points are not kept, `kept` is 0 and all land on `root`.
 */
static void
follow_each(const struct cycle_search *search, uint64_t n)
{
	const struct pieces *const pieces = search->pieces;
	const uint32_t *const next = search->next;
	const uint64_t kept = pieces->points ? UINT64_MAX : 0;
	uint64_t *const done = search->done;
	uint32_t root, *const points = kept ? pieces->points + pieces->spare : &root;

	for (uint64_t w = 0; w < bits_words(n); w++) {
		for (uint64_t start; ~done[w] && (start = 64 * w + lowest_one(~done[w])) < n;) {
			uint64_t length = 0;
			uint32_t x = (uint32_t)start;

			do {
				const uint32_t y = next[x];

				points[length++ & kept] = x;
				bits_add(done, x);
				x = y;
			} while (x != start);
			points[0] = x;
			if (length > 1)
				search->visit(search->context, points, length);
		}
	}
}

/* Seeking costs more for each point than a plain pass, so a thread pays sooner. */
unsigned
short_cycles_threads(uint64_t n)
{
	return threads_for(2 * n);
}

void
short_cycles_visit(const struct map *map, struct pieces *pieces, cycle_visitor *visit,
                   void *context)
{
	const unsigned workers = short_cycles_threads(map->n);
	struct cycle_search search = {
		.next = map->next,
		.pieces = pieces,
		.starts = share_of(map->n, RANGE),
		.threaded = workers > 1,
		.visit = visit,
		.context = context,
	};

	if (pieces->covered == map->n)
		return;
	const bool cached = map->n <= tuning.cached;
	const uint64_t trails = cached ? 0 : (tuning.short_cycle + 1) * WALKERS * workers;
	search.done = bits_new(map->n);
	search.trails = memory_get(trails, sizeof *search.trails);

	meter_start("walking short cycles", map->n);
	if (cached) {
		follow_each(&search, map->n);
	} else {
		threads_run(workers, seek, &search);
	}
	memory_free(search.trails);
	memory_free(search.done);
}
