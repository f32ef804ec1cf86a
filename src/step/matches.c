#include "step/orbit.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/meter.h"
#include "step/guard.h"

enum {
	/* A condition that may depend on unlisted variables is tried for at least so long. */
	LAPS_LEAST = 2,
	STEPS_LEAST = 1 << 24,
	/* The matches that a copy of the process finds at a time. */
	BATCH = 4096,
	/* Where effects may not be undone, so many of the first points are tried in copies. */
	COPIES_MOST = 1024,
	/* A list tries so many points again on the second lap. */
	RETRIED = 64,
};

struct fingerprint {
	const struct stepper *stepper;
	bool after_condition; /* that is run before the generators are drawn from */
	uint64_t hash;
};

/* The C library's generators show their state only by what they give next. */
static bool
take_fingerprint(void *context, unsigned worker)
{
	struct fingerprint *const job = context;

	(void)worker;
	job->hash = guard_fingerprint(job->stepper);
	if (job->after_condition)
		(void)job->stepper->words.holds();
	job->hash ^= system_draw_from_generators();
	return true;
}

/*
 * Once the listed states have gone round, a condition that reads other variables may still come to
 * hold. So this goes on for 1, 2, 4... laps, until it does or all variables repeat.
 */
static bool
walk_on(struct walker *walker)
{
	struct report *const report = walker->runner->report;
	const struct stepper *const stepper = walker->runner->stepper;
	struct fingerprint before = { .stepper = stepper }, after = before;

	for (uint64_t laps = 1; laps <= LAPS_LEAST || walker->steps < STEPS_LEAST; laps *= 2) {
		if (!workers_run_copy(take_fingerprint, &before, sizeof before, report) ||
		    !walker_take(walker, laps * walker->cycle) ||
		    !workers_run_copy(take_fingerprint, &after, sizeof after, report))
			return false;
		if (walker->met ||
		    (after.hash == before.hash && !stepper_may_hide_variables(stepper)))
			return true;
	}
	return fail(report,
	            "the condition does not hold in %" PRIu64
	            " steps, but may later: it may depend on state that is not listed, and that "
	            "does not repeat; list all of it",
	            walker->steps);
}

static bool
reads_only_states(void *context, unsigned worker)
{
	const struct runner *const runner = context;
	const struct stepper *const stepper = runner->stepper;

	(void)worker;
	return space_covers(stepper->space, stepper->condition) ||
	       guard_is_proved(stepper->words.prove_condition, runner->start);
}

/*
 * If the condition reads only what the last step made of the states, it is tried just once more.
 * But the proof of that lets its effects stand, so one that has any is tried for longer.
 */
static bool
walk_until_met(struct walker *walker)
{
	struct runner *const runner = walker->runner;

	if (!walker_find_cycle(walker, REPLAYED_MOST) ||
	    !replay_check(runner, walker->steps, ON_CONDITION) ||
	    !walker_find_cycle(walker, UINT64_MAX))
		return false;
	if (walker->met)
		return true;
	if (!workers_run_copy(reads_only_states, runner, 0, runner->report))
		return walk_on(walker);
	return walker_take(walker, runner->stepper->has_effects ? STEPS_LEAST : 1) &&
	       (walker->met || replay_check(runner, UINT64_MAX, ON_CYCLE));
}

/* Goes on to the next match before the step `end`, and so past any that it is at. */
static bool
walk_to_next(struct walker *walker, uint64_t end)
{
	const bool passes = walker->met;

	walker->tests = walker->met = false;
	const bool going = walker_take(walker, passes);

	walker->tests = true;
	return going && walker_take(walker, end - walker->steps);
}

/* A search for a condition that has effects. It runs in a copy of the process. */
struct search_job {
	struct walker walker;
	struct condition condition;
	struct report report;
	uint64_t end; /* the step before which all matches are wanted, or 0 for only the first */
	size_t count;
	uint64_t matches[BATCH];
};

static bool
search(void *context, unsigned worker)
{
	struct search_job *const job = context;
	struct walker *const walker = &job->walker;
	bool going = true;

	(void)worker;
	walker->runner->report = &job->report;
	walker->condition = &job->condition;
	walker->tests = true;
	do {
		going = job->end > 0 ? walk_to_next(walker, job->end) : walk_until_met(walker);
		if (going && walker->met)
			job->matches[job->count++] = walker->steps;
	} while (going && walker->met && job->end > 0 && job->count < BATCH &&
	         !job->condition.widened);
	condition_check(&job->condition);
	return true;
}

/* Searches on from a walker, which stays. If the copy crashes, the same is done here to show it. */
static bool
search_in_copy(struct search_job *job, const struct walker *from)
{
	struct report *const report = from->runner->report;

	do {
		job->walker = *from;
		job->report = *report;
		job->count = 0;
		job->condition.steps = job->condition.next_check = job->condition.widened = 0;
		if (workers_run_copy(search, job, sizeof *job, report))
			continue;
		if (!report->failed)
			(void)search(job, 0);
		return guard_refuse_hidden_state(report);
	} while (job->condition.widened);
	/* A list meets any fault by its own walk, after the matches before it. */
	if (job->end == 0)
		*report = job->report;
	return !report->failed;
}

static bool
holds(void *stepper, unsigned worker)
{
	(void)worker;
	return ((const struct stepper *)stepper)->words.holds();
}

/*
 * What the condition does to a library or a file cannot be undone, so each match that the copy
 * found is confirmed by this walk, on which the condition leaves no trace.
 */
static bool
confirm(struct walker *walker, struct condition *condition, uint64_t steps, bool first)
{
	const struct runner *const runner = walker->runner;
	const bool hides = stepper_may_hide_variables(runner->stepper);
	struct stepper stepper = *runner->stepper;

	walker->met = false;
	while (hides && first && walker->steps < min64(steps, COPIES_MOST))
		if (workers_run_copy(holds, &stepper, 0, runner->report) || !walker_take(walker, 1))
			return guard_refuse_hidden_state(runner->report);
	if (!walker_take(walker, steps - walker->steps))
		return false;
	walker->met = hides || first ? workers_run_copy(holds, &stepper, 0, runner->report)
	                             : condition_holds(condition, walker->at);
	return walker->met || guard_refuse_hidden_state(runner->report);
}

/* A crash is left for the search to meet. */
static bool
check_library_untouched(const struct runner *runner)
{
	struct fingerprint before = { .stepper = runner->stepper },
			   after = { runner->stepper, .after_condition = true };

	return !runner->stepper->has_effects ||
	       !workers_run_copy(take_fingerprint, &before, sizeof before, runner->report) ||
	       !workers_run_copy(take_fingerprint, &after, sizeof after, runner->report) ||
	       before.hash == after.hash ||
	       fail(runner->report, "the condition calls rand(), or one like it, whose state is "
	                            "not listed and cannot be put back; have the step keep the "
	                            "result, as in 'r = rand()', and test that");
}

bool
matches_find_first(struct runner *runner, uint64_t *steps, bool *met)
{
	struct walker walker =
		walker_start(runner, runner_new_states(runner, 2), runner->start, NULL);
	struct search_job job = { .end = 0 };
	bool done;

	meter_start("walking", 0);
	if (runner->stepper->has_effects) {
		condition_open(&job.condition, runner);
		done = check_library_untouched(runner) && search_in_copy(&job, &walker) &&
		       (job.count == 0 || confirm(&walker, &job.condition, job.matches[0], true));
		condition_close(&job.condition);
	} else {
		walker.tests = true;
		done = walk_until_met(&walker);
	}
	*steps = walker.steps;
	*met = walker.met;
	memory_free(walker.at);
	return done;
}

/* A walk ahead of the list, which shows how far no point comes twice. Its states are shared. */
struct scout {
	struct walker walker;
	uint64_t distinct; /* so many of the first points; all of them once it has the cycle */
};

/* If a mark after m steps is not met in m + 1 more, the orbit has more than m + 1 points. */
static bool
scout_ahead(void *context, unsigned worker)
{
	struct scout *const scout = context;
	struct walker *const walker = &scout->walker;

	(void)worker;
	scout->distinct *= 2;
	if (!walker_find_cycle(walker, 2 * scout->distinct - 1) ||
	    (walker->cycle > 0 && !walker_find_tail(walker, &scout->distinct)))
		return false;
	scout->distinct += walker->cycle;
	return true;
}

/* Gives the matches from where the walker is to before the step `end`. */
static bool
list_until(struct walker *walker, struct search_job *job, uint64_t end, match_taker *take)
{
	if (!walker->runner->stepper->has_effects) {
		while (walk_to_next(walker, end) && walker->met)
			take(walker->steps, walker->at);
		return !walker->runner->report->failed;
	}
	for (job->end = end; search_in_copy(job, walker);) {
		for (size_t i = 0; i < job->count; i++) {
			if (!confirm(walker, &job->condition, job->matches[i], false))
				return false;
			take(walker->steps, walker->at);
		}
		if (job->count < BATCH) {
			walker->met = false;
			return walker_take(walker, end - walker->steps);
		}
	}
	return false;
}

/* What a walk finds at the first points of the cycle, on one lap. */
struct lap {
	struct walker walker;
	uint64_t first;   /* the steps to the first of them */
	uint64_t matches; /* a bit for each */
	struct fingerprint after;
};

/* It runs in a copy of the process. A walker that is past them starts again. */
static bool
try_lap(void *context, unsigned worker)
{
	struct lap *const lap = context;
	struct walker *const walker = &lap->walker;
	struct runner *const runner = walker->runner;
	struct stepper stepper = *runner->stepper;

	if (walker->steps > lap->first) {
		snapshot_restore(&runner->at_start, runner->stepper);
		*walker = walker_start(runner, walker->at, runner->start, NULL);
	}
	for (uint64_t i = 0; i < RETRIED; i++) {
		if (!walker_take(walker, lap->first + i - walker->steps))
			return false;
		lap->matches |= (uint64_t)workers_run_copy(holds, &stepper, 0, runner->report) << i;
	}
	return !runner->report->failed && take_fingerprint(&lap->after, worker);
}

/*
 * A condition that reads what earlier steps left, as the r of `r = next()`, may hold at a point
 * only on the second lap. Soon after that starts, all variables must be as on the first.
 */
static bool
list_second_lap(struct walker *walker, uint64_t cycle, match_taker *take)
{
	struct runner *const runner = walker->runner;

	walker->tests = walker->met = false;
	struct lap second = { *walker, walker->steps, .after.stepper = runner->stepper },
		   first = second;

	first.first -= cycle;
	if (!workers_run_copy(try_lap, &first, sizeof first, runner->report) ||
	    !workers_run_copy(try_lap, &second, sizeof second, runner->report))
		return guard_refuse_hidden_state(runner->report);
	for (uint64_t fresh = second.matches & ~first.matches; fresh; fresh &= fresh - 1) {
		if (!walker_take(walker, second.first + lowest_one(fresh) - walker->steps))
			return false;
		take(walker->steps, walker->at);
	}
	return (first.after.hash == second.after.hash &&
	        !stepper_may_hide_variables(runner->stepper)) ||
	       workers_run_copy(reads_only_states, runner, 0, runner->report) ||
	       fail(runner->report, "the orbit has ended, but the condition may hold later: it may "
	                            "depend on state that is not listed, and that does not repeat; "
	                            "list all of it");
}

bool
matches_list(struct runner *runner, match_taker *take)
{
	const size_t size = runner->system.size;
	struct walker walker =
		walker_start(runner, runner_new_states(runner, 2), runner->start, NULL);
	struct scout scout = { walker_start(runner, memory_get_shared(2 * size, sizeof *walker.at),
		                            runner->start, NULL),
		               .distinct = REPLAYED_MOST };
	struct search_job job = { .end = 0 };
	bool going = check_library_untouched(runner) && replay_check(runner, UINT64_MAX, ON_CYCLE);

	condition_open(&job.condition, runner);
	meter_start("walking", 0);
	/* If the scout meets a fault or a crash, so will the list, after the matches before it. */
	while (going && scout.walker.cycle == 0)
		going = workers_run_copy(scout_ahead, &scout, sizeof scout, runner->report)
		                ? list_until(&walker, &job, scout.distinct, take)
		                : list_until(&walker, &job, 4 * scout.distinct, take) &&
		                          guard_refuse_hidden_state(runner->report);
	going = going && list_second_lap(&walker, scout.walker.cycle, take);
	condition_close(&job.condition);
	memory_free(scout.walker.at);
	memory_free(walker.at);
	return going;
}
