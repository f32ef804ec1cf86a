/*
 * Brent's method finds the cycle: a mark is left after 1, 2, 4, 8... more steps, until the walk
 * comes back to it. The walk watches for its start too, so a permutation's cycle is gone round only
 * once.
 */
#include "step/orbit.h"

#include "base/memory.h"
#include "base/meter.h"
#include "base/modular.h"
#include "step/guard.h"

/* The most steps of one call to the compiled code. */
enum { CHUNK = 1 << 16 };

struct walker
walker_start(struct runner *runner, uint64_t *room, const uint64_t *from, const uint64_t *target)
{
	const size_t size = runner->system.size;

	words_copy(room, from, size);
	words_copy(room + size, from, size);
	return (struct walker){ runner,
		                room,
		                room + size,
		                target ? target : from,
		                .seeks = target != NULL,
		                .least = UINT64_MAX,
		                .least_before = UINT64_MAX };
}

static bool
is_at(const struct walker *walker, const uint64_t *state)
{
	return words_equal(walker->at, state, walker->runner->system.size);
}

/* Takes up to `most` steps, but stops at either mark, or where the condition holds. */
static bool
take_some(struct walker *walker, uint64_t most)
{
	const struct runner *const runner = walker->runner;
	const uint64_t count = min64(most, CHUNK);
	struct lookout lookout = { walker->mark, walker->goal, 0, walker->tests, walker->least };
	unsigned stop = 0;
	const uint64_t taken =
		walker->tests && walker->condition
			? condition_run(walker->condition, walker->at, count, &lookout, &stop)
			: runner->stepper->words.run(walker->at, count, &lookout, &stop);

	walker->steps += taken;
	walker->least = lookout.least;
	walker->met = stop == WALK_MET;
	meter_add(taken);
	if (runner->on_progress && walker->steps % CHUNK < taken)
		runner->on_progress();
	return stop == 0 || walker->met || runner_refuse_fault(runner, walker->at, runner->report);
}

bool
walker_take(struct walker *walker, uint64_t count)
{
	for (const uint64_t last = walker->steps + count; walker->steps != last && !walker->met;)
		if (!take_some(walker, last - walker->steps))
			return false;
	return true;
}

bool
walker_find_cycle(struct walker *walker, uint64_t most)
{
	while (walker->cycle == 0 && walker->steps < most && !walker->met &&
	       !(walker->seeks && is_at(walker, walker->goal))) {
		if (walker->steps > 2 * walker->marked) {
			words_copy(walker->mark, walker->at, walker->runner->system.size);
			walker->marked = walker->steps;
			walker->least_before = min64(walker->least_before, walker->least);
			walker->least = UINT64_MAX;
		}
		if (walker->steps > walker->runner->most_steps ||
		    !take_some(walker, min64(most, 2 * walker->marked + 1) - walker->steps))
			return false;
		if (walker->met)
			break;
		if (!walker->seeks && is_at(walker, walker->goal))
			walker->cycle = walker->steps;
		else if (is_at(walker, walker->mark))
			walker->cycle = walker->steps - walker->marked;
	}
	return true;
}

/*
 * Two walks, a cycle's length apart, first meet where the tail ends. They go a stride at a time; a
 * stride after which they have met is taken back, and halved.
 */
bool
walker_find_tail(struct walker *walker, uint64_t *tail)
{
	struct runner *const runner = walker->runner;
	const struct system *const system = &runner->system;
	const size_t size = system->size;

	*tail = 0;
	if (walker->cycle == walker->steps)
		return true;
	uint64_t *const both = runner_new_states(runner, 4), *const kept = both + 2 * size;
	const bool from_mark = walker->marked <= walker->cycle;
	struct walker ahead = walker_start(runner, both, runner->start, NULL);

	if (from_mark)
		words_copy(ahead.at, walker->mark, size);
	meter_start("finding the tail", 0);
	bool done = walker_take(&ahead, walker->cycle - (from_mark ? walker->marked : 0));

	for (uint64_t stride = CHUNK; done && stride > 0;) {
		words_copy(kept, both, 2 * size);
		done = (*tail <= walker->steps || guard_refuse_hidden_state(runner->report)) &&
		       system->run(system, both, stride, runner->report) &&
		       system->run(system, both + size, stride, runner->report);
		meter_add(stride);
		if (words_equal(both, both + size, size)) {
			words_copy(both, kept, 2 * size);
			stride /= 2;
		} else {
			*tail += stride;
		}
	}
	++*tail;
	memory_free(both);
	return done;
}

bool
orbit_find_shape(struct runner *runner, struct orbit_shape *shape)
{
	struct walker walker =
		walker_start(runner, runner_new_states(runner, 2), runner->start, NULL);

	meter_start("walking", 0);
	const bool done = replay_check(runner, UINT64_MAX, ON_STEPS) &&
	                  walker_find_cycle(&walker, UINT64_MAX) &&
	                  replay_check(runner, UINT64_MAX, ON_CYCLE) &&
	                  walker_find_tail(&walker, &shape->tail);

	shape->cycle = walker.cycle;
	shape->root = walker.cycle == walker.steps ? min64(walker.least, walker.least_before)
	                                           : walker.least;
	memory_free(walker.at);
	return done;
}

bool
orbit_approach(struct runner *runner, uint64_t *state, const struct numeral *steps, bool checks)
{
	const bool natural = numeral_is_natural(steps);
	struct walker walker = walker_start(runner, runner_new_states(runner, 2), state, NULL);
	bool done =
		(!checks || replay_check(runner, natural ? steps->size : UINT64_MAX, ON_STEPS)) &&
		walker_find_cycle(&walker, natural ? steps->size - 1 : UINT64_MAX);
	const uint64_t cycle = walker.cycle;

	if (done && steps->negative && cycle != walker.steps)
		done = fail(runner->report,
		            "the start, %s, is not on its cycle, so no steps lead back from it",
		            runner->system.show(&runner->system, state).text);
	if (done && cycle > 0)
		done = (!checks || replay_check(runner, UINT64_MAX, ON_CYCLE)) &&
		       walker_take(&walker, modular_subtract(numeral_modulo(steps, cycle),
		                                             (walker.steps + 1) % cycle, cycle));
	words_copy(state, walker.at, runner->system.size);
	memory_free(walker.at);
	return done;
}

/* No step is replayed that the answer does not need, since it may crash or never end. */
bool
orbit_distance(struct runner *runner, const uint64_t *target, uint64_t *steps, bool *met)
{
	struct walker walker =
		walker_start(runner, runner_new_states(runner, 2), runner->start, target);

	meter_start("walking", 0);
	const bool done = walker_find_cycle(&walker, REPLAYED_MOST) &&
	                  replay_check(runner, max64(walker.steps, 1), ON_STEPS) &&
	                  walker_find_cycle(&walker, UINT64_MAX);

	*steps = walker.steps;
	*met = is_at(&walker, target);
	memory_free(walker.at);
	return done && (*met || replay_check(runner, UINT64_MAX, ON_CYCLE));
}
