/*
 * A large power of a map that has few cycles and short tails, as a random map has.
 *
 * The points of the cycles are listed as they are found. Every point has a partner in that list,
 * which a large power sends to the same place: the one before its successor's partner. Each point
 * is walked until it meets one that is done, and next[x] then becomes n + its partner's index.
 * Threads may race to store that, but they store the same value.
 */
#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"
#include "map/power.h"
#include "map/tuning.h"

enum { CYCLES_MOST = 64, QUEUE = 1 << 15 };

struct merging {
	uint32_t *next;
	uint64_t n;
	uint64_t first; /* of the points that the threads are sharing */
	uint64_t steps; /* that the threads have taken */

	/* Each of these arrays holds `room` points. */
	uint64_t room;
	uint32_t *walk;   /* the main thread's; at the end, the answer for each partner */
	uint32_t *cyclic; /* cycle c is from ends[c] to before ends[c + 1] */
	uint32_t *before; /* for each of those, n + the index of its predecessor */
	uint64_t ends[CYCLES_MOST + 1], cycle_count;
};

/* Each point's successor is done, or comes later among the points. */
static void
give_partners(const struct merging *job, const uint32_t *points, uint64_t count)
{
	uint32_t *const next = job->next;
	const uint32_t *const before = job->before;
	const uint64_t n = job->n;

	while (count-- > 0) {
		const uint32_t x = points[count], successor = shared_load(&next[x]);

		if (successor < n)
			shared_store(&next[x], before[shared_load(&next[successor]) - n]);
	}
}

static bool
add_cycle(struct merging *job, const uint32_t *points, uint64_t length)
{
	const uint64_t first = job->ends[job->cycle_count];

	if (job->cycle_count == CYCLES_MOST || length > job->room - first)
		return false;
	for (uint64_t i = 0; i < length; i++) {
		job->cyclic[first + i] = points[i];
		job->before[first + i] = (uint32_t)(job->n + first + (i > 0 ? i : length) - 1);
		job->next[points[i]] = (uint32_t)(job->n + first + i);
	}
	job->ends[++job->cycle_count] = first + length;
	return true;
}

/*
 * Lists the points from x on, until one that is done or a repeat, which Brent's method finds. The
 * last *cycle of them are a new cycle. False if there is no room.
 */
static bool
follow(const struct merging *job, uint32_t x, uint64_t *count, uint64_t *cycle)
{
	*count = *cycle = 0;
	for (uint64_t mark = 0; job->next[x] < job->n && *cycle == 0;) {
		if (*count == job->room)
			return false;
		mark = *count > 2 * mark ? *count : mark;
		job->walk[(*count)++] = x;
		x = job->next[x];
		*cycle = x == job->walk[mark] ? *count - mark : 0;
	}
	return true;
}

/* Other strategies are faster where walks are very long, or a few points all have short tails. */
static bool
looks_random(const struct merging *job)
{
	const uint32_t *const early = job->walk + tuning.short_tail;
	uint64_t count, cycle;

	for (uint64_t i = 1; i < 4 && follow(job, (uint32_t)(job->n * i / 4), &count, &cycle); i++)
		if (count > tuning.short_tail + cycle && early[0] != early[cycle])
			return true;
	return false;
}

static bool
walk_alone(struct merging *job, uint32_t x)
{
	uint64_t count, cycle;

	if (!follow(job, x, &count, &cycle) ||
	    (cycle > 0 && !add_cycle(job, job->walk + count - cycle, cycle)))
		return false;
	give_partners(job, job->walk, count);
	return true;
}

/*
 * Two walks of one block may merge unawares, and both go on. So where neighbouring points follow
 * each other, each may be passed many times.
 */
static bool
is_too_slow(const struct merging *job)
{
	return shared_load(&job->steps) > job->n / 4 + 6 * job->first;
}

/*
 * Walks from a block of points at once, breadth first, so that cache misses overlap. If the queue
 * fills, as it does on an unknown cycle, the block is left to walk_alone().
 */
static void
walk_blocks(void *context, uint64_t begin, uint64_t end)
{
	struct merging *const job = context;
	const uint32_t *const next = job->next;
	const uint64_t n = job->n;
	uint32_t queue[QUEUE];

	for (begin += job->first, end += job->first; begin < end && !is_too_slow(job);) {
		size_t count = 0, i = 0;

		for (const uint64_t last = min64(begin + tuning.block, end); begin < last;
		     begin++) {
			queue[count] = (uint32_t)begin;
			count += shared_load(&next[begin]) < n;
		}
		for (; i < count && count < QUEUE; i++) {
			const uint32_t successor = shared_load(&next[queue[i]]);

			queue[count] = successor;
			prefetch(next + (successor < n ? successor : 0));
			count += successor < n;
		}
		if (i == count)
			give_partners(job, queue, count);
		(void)shared_add(&job->steps, count);
	}
}

/* The ranges double, so that a cycle that many points reach is known before it delays many. */
static bool
find_partners(struct merging *job)
{
	meter_start("walking", job->n);
	for (uint64_t x = 0; x < job->n;) {
		const uint64_t end = min64(2 * x + tuning.block, job->n);

		job->first = x;
		if (x > 0)
			threads_pass(end - x, walk_blocks, job);
		if (is_too_slow(job))
			return false;
		for (; x < end; x++)
			if (job->next[x] < job->n && !walk_alone(job, (uint32_t)x))
				return false;
	}
	return true;
}

static void
store_answers(void *context, uint64_t begin, uint64_t end)
{
	const struct merging *const job = context;
	uint32_t *const next = job->next;
	const uint32_t *const answers = job->walk;
	const uint64_t n = job->n;

	for (uint64_t x = begin; x < end; x++)
		if (next[x] >= n)
			next[x] = answers[next[x] - n];
}

/*
 * On giving up, each point that is done gets its partner's successor in place of its own, which is
 * lost. That changes no power over n.
 */
bool
power_by_merging(struct map *map, struct exponent *exponent)
{
	struct merging job = { map->next, map->n,
		               .room = min64((1 << 14) + map->n / 1024, MAP_MOST - map->n) };

	job.walk = memory_get(3 * job.room, sizeof *job.walk);
	job.cyclic = job.walk + job.room;
	job.before = job.cyclic + job.room;
	const bool done = looks_random(&job) && find_partners(&job);

	for (uint64_t c = 0; c < job.cycle_count; c++) {
		const uint64_t first = job.ends[c], length = job.ends[c + 1] - first;
		const uint64_t turn = done ? exponent_residue(exponent, 0, length) : 1;

		for (uint64_t i = 0; i < length; i++)
			job.walk[first + i] = job.cyclic[first + (i + turn) % length];
	}
	if (job.cycle_count > 0) {
		meter_start("storing", map->n);
		threads_pass(map->n, store_answers, &job);
	}
	memory_free(job.walk);
	return done;
}
