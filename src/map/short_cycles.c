/*
 * A cycle belongs to the seeker that starts at its root, its least point. A thread's seekers take
 * starts in order from one range, and take turns as the walkers of pieces.c do. A seeker gives up
 * when it meets a point below its start, or when another passes over its start; without the second
 * rule, they would all climb a rising cycle together.
 *
 * The owner marks the other points as done, which spares later seekers the trip, and only then lets
 * the visitor change their successors. So a successor is the true one if its point is still not
 * done after it was loaded.
 */
#include "map/short_cycles.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"
#include "map/tuning.h"

/* The most starts in a range. Their successors fit in the cache. */
enum { RANGE = 1 << 14 };

struct search {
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
struct range {
	unsigned worker;
	uint64_t begin, from, end;
	bool passed[RANGE + 1]; /* a seeker came here from below; the last is always false */
};

static inline bool
is_done(const struct search *search, uint64_t x)
{
	return shared_load(&search->done[x / 64]) >> x % 64 & 1;
}

static inline void
mark_done(const struct search *search, uint32_t x)
{
	if (search->threaded)
		bits_add_shared(search->done, x);
	else
		bits_add(search->done, x);
}

/* A cycle too long for its trail is gone round again. Returns its points, or only its root. */
static const uint32_t *
retrace(const struct search *search, const struct seeker *seeker)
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

/* The root needs no mark: other seekers stop short of it. */
static inline void
claim(const struct search *search, const struct seeker *seeker, unsigned worker)
{
	const uint32_t *points = seeker->trail;

	if (seeker->length > tuning.short_cycle)
		points = retrace(search, seeker);
	else
		for (uint64_t i = 1; i < seeker->length; i++)
			mark_done(search, points[i]);
	search->visit(search->context, worker, points, seeker->length);
}

/* Steps on until a successor has to be fetched from memory. False if the trip is over. */
static SPECIALISED bool
advance(const struct search *search, struct range *range, struct seeker *seeker)
{
	for (;;) {
		const uint32_t y = shared_load(&search->next[seeker->at]);

		if (y < seeker->start || is_done(search, seeker->at))
			return false;
		if (y == seeker->start) {
			claim(search, seeker, range->worker);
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
take_range(struct search *search, struct range *range)
{
	memset(range->passed, false, sizeof range->passed);
	const bool taken = share_take(&search->starts, &range->begin, &range->end);

	range->from = range->begin;
	meter_add(range->end - range->begin);
	return taken;
}

/* Sets a seeker off from the next point that may be a root. False if there is none. */
static inline bool
begin_trip(struct search *search, struct range *range, struct seeker *seeker)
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
	struct search *const search = context;
	struct range range = { .worker = worker };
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

/* For a map in the cache: one walk at a time, always from a root, collecting as it goes. */
static void
follow_each(const struct search *search, uint64_t n)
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
				search->visit(search->context, 0, points, length);
		}
	}
}

bool
short_cycles_visit(const struct map *map, struct pieces *pieces, cycle_visitor *visit,
                   void *context, struct report *report)
{
	const unsigned workers = threads_for(map->n);
	struct search search = {
		.next = map->next,
		.pieces = pieces,
		.starts = share_of(map->n, RANGE),
		.threaded = workers > 1,
		.visit = visit,
		.context = context,
	};

	if (pieces->covered == map->n)
		return true;
	const bool cached = map->n <= tuning.cached;
	const uint64_t trails = cached ? 0 : (tuning.short_cycle + 1) * WALKERS * workers;
	const bool ready = (search.done = bits_new(map->n, report)) &&
	                   (search.trails = memory_get(trails, sizeof *search.trails, report));

	meter_start("walking short cycles", map->n);
	if (ready && cached)
		follow_each(&search, map->n);
	else if (ready)
		threads_run(workers, seek, &search);
	memory_free(search.trails);
	memory_free(search.done);
	return ready;
}
