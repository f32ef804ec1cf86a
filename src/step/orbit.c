/*
 * Brent's method finds the cycle: a mark is left after 1, 2, 4, 8... more steps, until the walk
 * comes back to it. The walk watches for its start too, so a permutation's cycle is gone round only
 * once.
 */
#include "step/orbit.h"

#include <inttypes.h>

#include "base/machine.h"
#include "base/meter.h"
#include "base/modular.h"
#include "step/condition.h"
#include "step/guard.h"

/* The steps of one call, and those at the start that are run again to look for hidden state. */
enum { CHUNK = 1024 };

/* Points of a long walk are kept, so that finding its tail need not walk it all again. */
enum { CHECKPOINTS = 256, LEAST_SPACING = 1 << 20 };

struct checkpoints {
	struct {
		uint64_t steps, point;
	} at[CHECKPOINTS]; /* the first is the start */
	size_t count;
	uint64_t spacing;
};

struct orbit_walk {
	const struct stepper *stepper;
	struct report *report;
	walk_function *walk;
	struct condition *condition; /* if set, it is used in place of `walk` */
	uint64_t start, at, steps;
	bool met;                   /* the user's condition holds where it is */
	uint64_t points[CHUNK + 1]; /* those of the last call */
	uint64_t early[CHUNK + 1];  /* the first of all */
	struct checkpoints checkpoints;
};

bool
orbit_start(const struct stepper *stepper, uint64_t *start, struct report *report)
{
	unsigned fault = 0;

	*start = stepper->echo(NULL, &fault);
	return fault == 0 || fail(report, "at the start, the state %s is outside 0 to %" PRIu64,
	                          state_quote(&stepper->space->states[fault - 1]).text,
	                          state_last(&stepper->space->states[fault - 1]));
}

static void
begin(struct orbit_walk *walker, const struct stepper *stepper, uint64_t start,
      struct report *report)
{
	*walker = (struct orbit_walk){ stepper,
		                       report,
		                       stepper->walk,
		                       .start = start,
		                       .at = start,
		                       .early = { start },
		                       .checkpoints.spacing = LEAST_SPACING };
}

static void
note_fixed_start(const struct orbit_walk *walker)
{
	guard_note_fixed_start(guard_point(walker->stepper, walker->start).text, walker->report);
}

/* Points off the orbit may well crash the step, so only those that were passed are run again. */
static bool
agrees_backwards(void *job, unsigned worker)
{
	const struct orbit_walk *const walker = job;
	unsigned stop = 0;

	(void)worker;
	for (size_t i = min_size(walker->steps, CHUNK); i-- > 0;) {
		uint64_t points[2] = { walker->early[i] };

		if (walker->stepper->walk(points, 1, 0, 0, &stop) == 0 ||
		    points[1] != walker->early[i + 1])
			return false;
	}
	return true;
}

/* Those points have just been run, so variables that the step only writes will end as they are. */
static bool
has_no_unlisted(void *job, unsigned worker)
{
	const struct orbit_walk *const walker = job;
	const uint64_t before = guard_fingerprint(walker->stepper);

	return (agrees_backwards(job, worker) && guard_fingerprint(walker->stepper) == before) ||
	       guard_is_proved(walker->stepper->prove, walker->start);
}

/*
 * Looks for hidden state in a worker, so as not to disturb the walk. If the answer `needs_cycle`,
 * and not only the steps that were really taken, any state that may be hidden gets a note.
 */
static bool
replay(struct orbit_walk *walker, bool needs_cycle)
{
	if (!workers_run(1, agrees_backwards, walker, 0, walker->report))
		return guard_refuse_hidden_state(walker->report);
	if (needs_cycle && !workers_run(1, has_no_unlisted, walker, 0, walker->report))
		guard_note_unlisted(walker->report);
	workers_stop();
	return !walker->report->failed;
}

/*
 * Takes up to `most` steps, but stops on reaching the mark or the start. It sets *taken even after
 * a fault.
 */
static bool
take_steps(struct orbit_walk *walker, uint64_t most, uint64_t mark, size_t *taken)
{
	const uint64_t before = walker->steps;
	const size_t count = min_size(most, CHUNK);
	unsigned stop = 0;

	walker->points[0] = walker->at;
	*taken = walker->condition
	                 ? condition_walk(walker->condition, walker->points, count, mark,
	                                  walker->start, &stop)
	                 : walker->walk(walker->points, count, mark, walker->start, &stop);
	walker->at = walker->points[*taken];
	walker->steps += *taken;
	walker->met = stop == WALK_MET;
	stepper_count(walker->stepper, walker->steps, *taken);
	for (size_t i = 1; i <= *taken && before + i <= CHUNK; i++)
		walker->early[before + i] = walker->points[i];
	if (before < CHUNK && walker->steps >= CHUNK && !replay(walker, false))
		return false;
	return stop == 0 || walker->met ||
	       guard_refuse_fault(walker->stepper, walker->at, stop, walker->report);
}

static bool
take_all(struct orbit_walk *walker, uint64_t count)
{
	for (size_t taken; count > 0 && !walker->met; count -= taken)
		if (!take_steps(walker, count, walker->start, &taken))
			return false;
	return true;
}

/*
 * The least of `least` and the points. It takes them two at a time, so for an odd count it reads
 * points[count] too, which must also be on the walk.
 */
static uint64_t
least_of(const uint64_t *points, size_t count, uint64_t least)
{
	uint64_t other = least;

	for (size_t i = 0; i < count; i += 2) {
		least = min64(least, points[i]);
		other = min64(other, points[i + 1]);
	}
	return min64(least, other);
}

/* When the list is full, every second checkpoint is dropped. */
static void
keep_checkpoint(struct orbit_walk *walker)
{
	struct checkpoints *const kept = &walker->checkpoints;

	if (walker->steps < kept->count * kept->spacing)
		return;
	kept->at[kept->count].steps = walker->steps;
	kept->at[kept->count++].point = walker->at;
	if (kept->count < CHECKPOINTS)
		return;
	kept->count /= 2;
	kept->spacing *= 2;
	for (size_t i = 1; i < kept->count; i++)
		kept->at[i] = kept->at[2 * i];
}

/*
 * Walks until it has gone round the cycle, has taken `most` steps, or meets the condition. Sets
 * shape->cycle in the first case, and else leaves it 0. With `rooted`, it sets the root too.
 */
static bool
find_cycle(struct orbit_walk *walker, uint64_t most, bool rooted, struct orbit_shape *shape)
{
	uint64_t mark = walker->start, marked = 0, least = mark, least_before = mark;

	meter_start("walking", 0);
	*shape = (struct orbit_shape){ 0 };
	for (size_t taken; shape->cycle == 0 && walker->steps < most && !walker->met;) {
		keep_checkpoint(walker);
		if (walker->steps > 2 * marked) {
			mark = walker->at;
			marked = walker->steps;
			least_before = min64(least_before, least);
			least = mark;
		}
		if (!take_steps(walker, min64(most, 2 * marked + 1) - walker->steps, mark, &taken))
			return false;
		least = rooted ? least_of(walker->points, taken, least) : least;
		if (taken > 0 && walker->at == walker->start)
			*shape = (struct orbit_shape){ .cycle = walker->steps,
				                       .root = min64(least_before, least) };
		else if (taken > 0 && walker->at == mark)
			*shape = (struct orbit_shape){ .cycle = walker->steps - marked,
				                       .root = least };
	}
	if (shape->cycle == 1 && walker->at == walker->start)
		note_fixed_start(walker);
	return replay(walker, shape->cycle > 0 && !walker->stepper->condition);
}

/* Puts a walker where the first walk was after so many steps, from the checkpoint before that. */
static bool
resume(struct orbit_walk *walker, const struct orbit_walk *first, uint64_t steps)
{
	size_t i = first->checkpoints.count - 1;

	while (first->checkpoints.at[i].steps > steps)
		i--;
	begin(walker, first->stepper, first->start, first->report);
	walker->steps = first->checkpoints.at[i].steps;
	walker->at = first->checkpoints.at[i].point;
	return take_all(walker, steps - walker->steps);
}

/*
 * A point is on the cycle if the walk is there again a cycle's length later, so halving finds the
 * last checkpoint of the tail. Two walks from there, that far apart, first meet where the tail
 * ends.
 */
static bool
find_tail(const struct orbit_walk *first, struct orbit_shape *shape)
{
	const struct checkpoints *const kept = &first->checkpoints;
	struct orbit_walk behind, ahead;
	size_t low = 0;

	meter_start("finding the tail", 0);
	for (size_t high = kept->count; high - low > 1;) {
		const size_t middle = (low + high) / 2;
		const bool passed = kept->at[middle].steps < first->steps - shape->cycle;

		if (passed && !resume(&ahead, first, kept->at[middle].steps + shape->cycle))
			return false;
		*(passed && ahead.at != kept->at[middle].point ? &low : &high) = middle;
	}
	shape->tail = kept->at[low].steps;
	if (!resume(&behind, first, shape->tail) ||
	    !resume(&ahead, first, shape->tail + shape->cycle))
		return false;
	for (size_t taken, also; behind.steps < first->steps; shape->tail += taken) {
		if (!take_steps(&behind, CHUNK, first->start, &taken) ||
		    !take_steps(&ahead, CHUNK, first->start, &also))
			return false;
		if (behind.at != ahead.at)
			continue;
		for (size_t i = 0; i < taken && behind.points[i] != ahead.points[i]; i++)
			shape->tail++;
		return true;
	}
	return guard_refuse_hidden_state(first->report);
}

bool
orbit_find_shape(const struct stepper *stepper, uint64_t start, struct orbit_shape *shape,
                 struct report *report)
{
	struct orbit_walk walker;

	begin(&walker, stepper, start, report);
	return find_cycle(&walker, UINT64_MAX, true, shape) &&
	       (walker.at == start || find_tail(&walker, shape));
}

bool
orbit_advance(const struct stepper *stepper, uint64_t start, const struct numeral *steps,
              uint64_t *end, struct report *report)
{
	struct orbit_shape shape;
	struct orbit_walk walker;

	begin(&walker, stepper, start, report);
	if (!find_cycle(&walker, numeral_is_natural(steps) ? steps->size : UINT64_MAX, false,
	                &shape))
		return false;
	if (steps->negative && walker.at != start)
		return fail(report,
		            "the start, %s, is not on its cycle, so no steps lead back from it",
		            guard_point(stepper, start).text);
	if (shape.cycle > 0 &&
	    !take_all(&walker, modular_add(numeral_modulo(steps, shape.cycle),
	                                   modular_negate(walker.steps % shape.cycle, shape.cycle),
	                                   shape.cycle)))
		return false;
	*end = walker.at;
	return true;
}

static bool
reads_only_states(void *job, unsigned worker)
{
	const struct orbit_walk *const walker = job;

	(void)worker;
	return space_covers(walker->stepper->space, walker->stepper->condition) ||
	       guard_is_proved(walker->stepper->prove_test, walker->start);
}

static bool
take_more(void *walker, uint64_t count)
{
	return take_all(walker, count);
}

/* If the condition reads only what the last step made of the states, it is tried just once more. */
static bool
walk_until_met(struct orbit_walk *walker)
{
	struct orbit_shape shape;

	if (!find_cycle(walker, UINT64_MAX, false, &shape))
		return false;
	if (walker->met || workers_run_copy(reads_only_states, walker, 0, walker->report))
		return take_all(walker, 1) && (walker->met || replay(walker, true));
	return guard_walk_on(walker->stepper,
	                     (struct guard_walk){ take_more, walker, &walker->steps, &walker->met },
	                     shape.cycle, walker->report);
}

struct search_job {
	struct orbit_walk walker;
	struct condition condition;
	struct report report;
};

static bool
search_with_effects(void *context, unsigned worker)
{
	struct search_job *const job = context;

	(void)worker;
	job->walker.condition = &job->condition;
	job->walker.report = &job->report;
	(void)walk_until_met(&job->walker);
	condition_check(&job->condition);
	return true;
}

/*
 * Each try runs in a copy of this process. If that crashes, the same is done here, to show the
 * crash. What the condition does to the heap or the C library cannot be undone, so a count is
 * confirmed by a walk without it.
 */
static bool
walk_with_effects(struct orbit_walk *walker)
{
	struct search_job job;
	condition_prepare(&job.condition, walker->stepper, walker->start);
	bool ran = true;

	meter_start("walking", 0);
	for (bool again = true; ran && again; again = job.condition.widened) {
		job.walker = *walker;
		job.report = *walker->report;
		job.condition.steps = job.condition.next_check = job.condition.widened = 0;
		ran = workers_run_copy(search_with_effects, &job, sizeof job, walker->report);
	}
	if (ran)
		*walker->report = job.report;
	else if (!walker->report->failed)
		(void)search_with_effects(&job, 0);
	condition_free(&job.condition);
	if (!ran || walker->report->failed)
		return guard_refuse_hidden_state(walker->report);
	if (job.walker.met && !take_all(walker, job.walker.steps))
		return false;
	walker->met = job.walker.met;
	return !walker->met || (walker->at == job.walker.at && walker->stepper->test(walker->at)) ||
	       guard_refuse_hidden_state(walker->report);
}

bool
orbit_search(const struct stepper *stepper, uint64_t start, uint64_t *steps, bool *met,
             struct report *report)
{
	struct orbit_walk walker;

	begin(&walker, stepper, start, report);
	walker.walk = stepper->has_effects ? stepper->walk : stepper->search;
	const bool searched =
		stepper->has_effects ? walk_with_effects(&walker) : walk_until_met(&walker);

	*steps = walker.steps;
	*met = walker.met;
	return searched;
}

/* No point is given until the first chunk has been run again, or has ended in a fault. */
void
orbit_list(const struct stepper *stepper, uint64_t start, points_taker *take, void *context,
           struct report *report)
{
	struct orbit_walk walker;
	size_t taken;

	begin(&walker, stepper, start, report);
	bool going = take_all(&walker, CHUNK);

	if (!going && walker.steps == CHUNK)
		return;
	if (walker.steps > 0 && walker.early[1] == start)
		note_fixed_start(&walker);
	going = take(context, walker.early, (size_t)walker.steps + 1) && going;

	while (going) {
		going = take_steps(&walker, CHUNK, start, &taken);
		going = take(context, walker.points + 1, taken) && going;
	}
}
